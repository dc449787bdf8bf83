import { Disclosure } from "../ui/Disclosure.tsx";
import { Topic } from "./parts.tsx";

const ANSWERS = {
  "Why is there a hook?":
    "If the bids added up, everyone could make theirs and nobody would have to fight. The hook leaves a trick " +
    "too many or too few. It is hard on the dealer, but the deal goes round.",
  "Can I bid zero?":
    "Yes, and it scores 10 if you lose every trick. Only the dealer is ever stopped, when the other bids " +
    "already add up to the number of tricks.",
  "Do I have to trump, or try to win?":
    "No. Follow suit if you can, as high or low as you please. If you can’t, any card will do.",
  "What happens in a tie?":
    "The place is shared, so two people can both win. If you would rather have one winner, turn on the " +
    "play-off when you set up.",
  "How good are the computers?":
    "Easy plays like a beginner. Normal counts its likely tricks and knows when to duck. Sharp imagines " +
    "hundreds of ways that the cards could lie, and plays each one out before it chooses.",
  "Do the computers peek?":
    "Never. Each is shown only what a person in its seat would see, and the shuffle favours nobody. The " +
    "coach works the same way, so it judges your choices and not your luck.",
  "Do I need an account?":
    "No. This browser remembers who you are. To take your name and games to another phone, make a link in " +
    "Settings.",
};

export function Questions() {
  return (
    <Topic title="Common questions">
      {Object.entries(ANSWERS).map(([question, answer]) => (
        <Disclosure key={question} title={question}>
          <p>{answer}</p>
        </Disclosure>
      ))}
    </Topic>
  );
}
