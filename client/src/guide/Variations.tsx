import { say, sayAs, sayWith } from "../app/messages.ts";
import { Disclosure } from "../ui/Disclosure.tsx";
import { Terms, Topic } from "./parts.tsx";

const VARIATIONS: Record<string, Record<string, string>> = {
  [sayAs("kind of variation", "By other names")]: {
    [say("Boerenbridge and Rikiki.")]: say(
      "Up to the most cards and back. A bid is worth 10 and 2 a trick, and a miss costs 2 a trick.",
    ),
    [say("Judgement, or Kachuful.")]: say(
      "One card up to eight. Trump goes spades, diamonds, clubs, hearts.",
    ),
    [say("Nomination whist.")]: say("Ten cards down to one and back. Trump rotates, and every trick scores."),
    [say("Oh Pshaw.")]: say("Climb to the top and stop there, with no hook."),
    [say("Romanian whist.")]: say(
      "Eight cards for each player in the deck, so six players at most. You must trump if you can’t follow suit.",
    ),
  },
  [sayAs("kind of variation", "The hands")]: {
    [say("Seven down and back.")]: say(
      "The usual game: 13 hands, or fewer with over seven players. A short one stops at a single card.",
    ),
    [say("The long way.")]: say(
      "Climb from one card to as many as the deck allows and back, or start from the top.",
    ),
    [say("Your own.")]: say("Set a largest hand, or type the sizes, like 1 3 5 7 5 3 1."),
    [say("A short deck.")]: say("Leave out the low cards, and play with 36, 32 or eight for each player."),
    [say("A Spanish or Italian deck.")]: say("Leave out the 10s for 48 cards, or the 8s, 9s and 10s for 40."),
  },
  [sayAs("kind of variation", "Trump")]: {
    [say("In rotation.")]: say(
      "The suits take turns in an order you choose, and no trump can be one of them.",
    ),
    [say("Fixed.")]: say("Spades all game, or no trump at all."),
    [say("Full deck.")]: say("The biggest hands have no trump, so four players can hold 13 cards each."),
  },
  [sayAs("kind of variation", "Bidding")]: {
    [say("No hook.")]: say(
      "The dealer bids freely, and everyone can be right. Or keep the hook for the larger hands only.",
    ),
    [say("Dealer first.")]: say("The dealer opens the bidding, and the hook falls on whoever bids last."),
    [say("All at once.")]: say("Bids are secret until the last is in."),
    [say("Blind.")]: say("In a one-card hand you see everyone’s card except your own."),
  },
  [sayAs("kind of variation", "Play")]: {
    [say("Dealer leads.")]: say("The dealer plays the first card."),
    [say("Breaking trump.")]: say(
      "Nobody leads a trump before one has been played, unless trumps are all they hold.",
    ),
    [say("Must trump.")]: say("If you can’t follow suit and you have a trump, you have to play it."),
  },
  [sayAs("kind of variation", "Points")]: {
    [say("Every trick counts.")]: say("A point for each trick, and 10 more for an exact bid."),
    [say("Penalties.")]: say(
      "Lose a point for each trick that you miss by. The bonus for an exact bid can be 10 or 5.",
    ),
    [say("Bold bids.")]: say("Score 10 for each trick of a made bid, or 10 plus the bid times itself."),
    [say("Cheap zeros.")]: say("A made zero is worth only 5."),
    [say("Doubled hands.")]: say("Points count twice under the trumps that you choose, or in the last hand."),
    [say("Streaks.")]: say("Several bids made in a row earn a bonus, and several missed cost a penalty."),
    [say("Your own numbers.")]: say("Change any of the points, or type a formula such as 10 + 2 × bid."),
    [say("Play-off.")]: say("Players level at the top settle it with one card each."),
  },
};

export function Variations() {
  return (
    <Topic title={say("Variations")}>
      <p>
        {sayWith(
          "Every family has its own rules. You can mix any of these when you set up a game, or {writeThemDown}.",
          { writeThemDown: <a href="/house-rules">{say("write down your house rules")}</a> },
        )}
      </p>
      {Object.entries(VARIATIONS).map(([title, terms]) => (
        <Disclosure key={title} title={title}>
          <Terms terms={terms} />
        </Disclosure>
      ))}
    </Topic>
  );
}
