import { hasServer } from "../app/address.ts";
import { say } from "../app/messages.ts";
import { Disclosure } from "../ui/Disclosure.tsx";
import { Topic } from "./parts.tsx";

const ANSWERS = {
  [say("Why is there a hook?")]: say(
    "If the bids added up, everyone could make theirs and nobody would have to fight. The hook leaves a trick " +
      "too many or too few. It is hard on the dealer, but the deal goes round.",
  ),
  [say("Can I bid zero?")]: say(
    "Yes, and it scores 10 if you lose every trick. Only the dealer is ever stopped, when the other bids " +
      "already add up to the number of tricks.",
  ),
  [say("Do I have to trump, or try to win?")]: say(
    "No. Follow suit if you can, as high or low as you please. If you can’t, any card will do.",
  ),
  [say("What happens in a tie?")]: say(
    "The place is shared, so two people can both win. If you would rather have one winner, turn on the " +
      "play-off when you set up.",
  ),
  [say("How good are the computers?")]: say(
    "There are seven levels. Gentle and Easy play like beginners. Steady and Normal count their likely " +
      "tricks. Keen and Tough have a feel for the cards. Sharp imagines hundreds of ways that the cards " +
      "could lie, and plays each one out before it chooses.",
  ),
  [say("Do the computers peek?")]: say(
    "Never. Each is shown only what a person in its seat would see, and the shuffle favours nobody. The " +
      "coach works the same way, so it judges your choices and not your luck.",
  ),
  [say("Do I need an account?")]: hasServer
    ? say(
      "No. This browser remembers who you are. Your key, in Settings, brings your name and games to any other.",
    )
    : say("No. Your games stay in this browser. To move them, choose “Save my games” in Settings."),
};

export function Questions() {
  return (
    <Topic title={say("Common questions")}>
      {Object.entries(ANSWERS).map(([question, answer]) => (
        <Disclosure key={question} title={question}>
          <p>{answer}</p>
        </Disclosure>
      ))}
    </Topic>
  );
}
