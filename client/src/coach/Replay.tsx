import clsx from "clsx";
import { useState } from "preact/hooks";
import type { ReviewedHand } from "../api/types.ts";
import { isolated } from "../app/words.ts";
import { Card, CardChip } from "../cards/Card.tsx";
import { sortHand, suitName } from "../cards/cards.ts";
import { IconButton } from "../ui/Button.tsx";
import { Verdict } from "./Decisions.tsx";
import { theCard } from "./words.ts";
import "./Replay.css";

interface Props {
  hand: ReviewedHand;
  /** The trick on show, from 1, or 0 for the cards as they were dealt. */
  trick: number;
}

const nameOf = (hand: ReviewedHand, seat: number) => seat === hand.seat ? "You" : hand.names[seat];

function Story({ hand, trick }: Props) {
  if (trick === 0) {
    const trump = hand.trump ? `${suitName(hand.trump)} were trump` : "there was no trump";
    const dealer = isolated(nameOf(hand, hand.dealer));
    return <>{dealer} dealt, and {trump}. {hand.turnup && <CardChip card={hand.turnup} />}</>;
  }
  const { leader, cards, winner } = hand.tricks[trick - 1];
  const led = `${isolated(nameOf(hand, leader))} led ${theCard(cards[0])}`;
  return <>{winner === leader ? `${led} and won.` : `${led}. ${isolated(nameOf(hand, winner!))} won.`}</>;
}

function SeatsCards({ hand, trick, seat }: Props & { seat: number }) {
  const shown = hand.tricks.slice(0, trick);
  const [now, gone] = [shown.at(-1), shown.slice(0, -1).flatMap(({ cards }) => cards)];
  const taken = shown.filter(({ winner }) => winner === seat).length;
  return (
    <li class={clsx(now?.winner === seat && "replay-winner")}>
      <p>
        <bdi class="clipped">{nameOf(hand, seat)}</bdi>
        <span>bid {hand.bids[seat]}{trick > 0 && `, has ${taken}`}</span>
      </p>
      <div class="replay-cards">
        {sortHand(hand.hands[seat], hand.trump).map((card) => (
          <span
            key={card}
            class={clsx(gone.includes(card) && "replay-gone", now?.cards.includes(card) && "replay-played")}
            aria-hidden={gone.includes(card)}
            aria-current={now?.cards.includes(card)}
          >
            <Card card={card} />
          </span>
        ))}
      </div>
    </li>
  );
}

/** Every hand face up, a trick at a time. Cards keep their places, so the eye can follow one suit. */
export function Replay({ hand }: Pick<Props, "hand">) {
  const [trick, setTrick] = useState(0);
  const tricks = hand.tricks.length;
  const step = (by: number) => setTrick((trick + by + tricks + 1) % (tricks + 1));
  const seats = hand.names.map((_, place) => (hand.dealer + 1 + place) % hand.names.length);
  const decision = hand.review?.decisions.find((decision) => decision.trick === trick);
  return (
    <div class="stack">
      <div class="replay-steps">
        <IconButton icon="back" label="Previous trick" onClick={() => step(-1)} />
        <p aria-live="polite">
          <b>{trick ? `Trick ${trick} of ${tricks}` : "The deal"}</b> <Story hand={hand} trick={trick} />
        </p>
        <IconButton icon="onward" label="Next trick" onClick={() => step(1)} />
      </div>
      <ol class="replay-seats">
        {seats.map((seat) => <SeatsCards key={seat} hand={hand} trick={trick} seat={seat} />)}
      </ol>
      <div class="replay-verdict">{decision && <Verdict decision={decision} />}</div>
    </div>
  );
}
