import clsx from "clsx";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { range } from "../app/range.ts";
import { takenOfBid } from "../app/words.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Player } from "./scene.ts";
import "./Tally.css";

/** More than this are easier to read as a number alone. */
const MOST_PIPS = 5;

/** Roughly, in ems. */
const widthOf = (words: string) =>
  [...words].reduce((width, letter) => width + (/[\s,]/.test(letter) ? 0.25 : 0.57), 0);

function beforeBidding({ out, toMove, sealed }: Player): string {
  if (out) return say("sits out");
  if (toMove) return say("bidding…");
  return sealed ? say("has bid") : say("to bid");
}

/** A pip for each trick bid, ticked as it is won, and a cross for each trick too many. */
function Pips({ bid, taken }: { bid: number; taken: number }) {
  const count = Math.max(bid, taken);
  if (!count || count > MOST_PIPS) return null;
  return (
    <span class="tally-pips" style={{ "--pips": count }}>
      {range(1, count).map((trick) => (
        <i key={trick} class={clsx("tally-pip", trick > bid ? "tally-extra" : trick <= taken && "tally-won")}>
          {trick <= taken && <Icon name={trick > bid ? "close" : "check"} />}
        </i>
      ))}
    </span>
  );
}

/** A seat's bid, and how far they are with it. */
export function Tally({ player, bidding }: { player: Player; bidding: boolean }) {
  const { bid, taken } = player;
  if (bid === null) {
    const words = beforeBidding(player);
    return <span class="tally" style={{ "--words": widthOf(words) }}>{words}</span>;
  }
  const words = bidding || bid + taken === 0
    ? sayAs("a label, not a command", "Bid {bid}", { bid })
    : takenOfBid(taken, bid);
  return (
    <span
      class={clsx("tally tally-bid", taken > bid && "tally-over", taken === bid && !bidding && "tally-met")}
      style={{ "--words": widthOf(words) }}
      role="img"
      aria-label={sayCount("Bid {bid}, has won {count} trick", "Bid {bid}, has won {count} tricks", taken, {
        bid,
      })}
    >
      <Pips bid={bid} taken={taken} />
      {words}
    </span>
  );
}
