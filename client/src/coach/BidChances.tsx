import clsx from "clsx";
import type { Decision, Option } from "../api/types.ts";
import { percent } from "./words.ts";
import "./BidChances.css";

const WORTH_SHOWING = 0.01;

interface Props {
  bids: Option[];
  decision: Decision;
}

function Bar({ bid, option, decision }: { bid: number; option?: Option; decision: Decision }) {
  const [best, yours] = [bid === decision.advice.move, bid === decision.move];
  const label = [best && "best", yours && (decision.by_computer ? "computer’s" : "yours")].filter(Boolean)
    .join(", ");
  return (
    <li
      class={clsx(
        best && "bid-best",
        yours && !decision.by_computer && (decision.cost ? "bid-costly" : "bid-best"),
      )}
    >
      <b>
        <span class="visually-hidden">Bid</span> {bid}
      </b>
      {option
        ? (
          <>
            <i style={{ "--chance": option.chance }} />
            <span>{percent(option.chance)} {label && <strong>{label}</strong>}</span>
          </>
        )
        : <span class="muted">Barred by the hook</span>}
    </li>
  );
}

/** A bar for each bid, leaving out the hopeless ones. */
export function BidChances({ bids, decision }: Props) {
  const shown = bids
    .filter(({ move, chance }) =>
      chance >= WORTH_SHOWING || [decision.move, decision.advice.move].includes(move)
    )
    .map(({ move }) => Number(move));
  const isBarred = (bid: number) => bids.every(({ move }) => move !== bid);
  const range = Array.from({ length: Math.max(...shown) + 1 }, (_, bid) => bid)
    .filter((bid) => shown.includes(bid) || (isBarred(bid) && shown.includes(bid + 1)));
  const likeliest = Math.max(...bids.map(({ chance }) => chance));
  return (
    <section class="panel stack">
      <header>
        <h2>Chance of making each bid</h2>
        <p class="muted">From what you could see at the time</p>
      </header>
      <ol class="bid-chances" style={{ "--likeliest": likeliest || 1 }}>
        {range.map((bid) => (
          <Bar
            key={bid}
            bid={bid}
            option={bids.find(({ move }) => move === bid)}
            decision={decision}
          />
        ))}
      </ol>
      {percent(likeliest) !== percent(decision.advice.chance) && (
        <p class="muted">The likeliest bid is not always the best: what it scores counts too.</p>
      )}
    </section>
  );
}
