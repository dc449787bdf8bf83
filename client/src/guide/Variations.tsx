import { Disclosure } from "../ui/Disclosure.tsx";
import { Terms, Topic } from "./parts.tsx";

const VARIATIONS: Record<string, Record<string, string>> = {
  "The hands": {
    "Seven down and back.": "The usual game, of 13 hands. A short one stops at a single card.",
    "The long way.": "Climb from one card to as many as the deck allows and back, or start from the top.",
    "Oh Pshaw.": "Climb to the top and stop there, with no hook.",
    "Your own.": "Set a largest hand, or type the sizes, like 1 3 5 7 5 3 1.",
  },
  "Trump": {
    "In rotation.": "The suits take turns in an order you choose, and no trump can be one of them.",
    "Fixed.": "Spades all game, or no trump at all.",
    "Full deck.": "The biggest hands have no trump, so four players can hold 13 cards each.",
  },
  "Bidding": {
    "No hook.":
      "The dealer bids freely, and everyone can be right. Or keep the hook for the larger hands only.",
    "All at once.": "Bids are secret until the last is in.",
    "Blind.": "In a one-card hand you see everyone’s card except your own.",
  },
  "Play": {
    "Breaking trump.": "Nobody leads a trump before one has been played, unless trumps are all they hold.",
    "Must trump.": "If you can’t follow suit and you have a trump, you have to play it.",
  },
  "Points": {
    "Every trick counts.": "A point for each trick, and 10 more for an exact bid.",
    "Penalties.": "Lose a point for each trick that you miss by. The bonus for an exact bid can be 10 or 5.",
    "Bold bids.": "Score 10 for each trick of a made bid, or 10 plus the bid times itself.",
    "Cheap zeros.": "A made zero is worth only 5.",
    "Play-off.": "Players level at the top settle it with one card each.",
  },
};

export function Variations() {
  return (
    <Topic title="Variations">
      <p>
        Every family has its own rules. You can mix any of these when you set up a game, or{" "}
        <a href="/house-rules">write down your house rules</a>.
      </p>
      {Object.entries(VARIATIONS).map(([title, terms]) => (
        <Disclosure key={title} title={title}>
          <Terms terms={terms} />
        </Disclosure>
      ))}
    </Topic>
  );
}
