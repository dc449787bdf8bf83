import clsx from "clsx";
import { say, sayCount } from "../app/messages.ts";
import { aim, takenOfBid } from "../app/words.ts";
import type { Player } from "./scene.ts";
import "./Tally.css";

/** More than this are easier to read as a number. */
const MOST_SLOTS = 4;

/** A slot for each trick bid, filled as it is won. Tricks past the bid are struck through. */
export function Slots({ bid, taken }: { bid: number; taken: number }) {
  const length = Math.max(bid, taken);
  const label = sayCount("Bid {bid}, has won {count} trick", "Bid {bid}, has won {count} tricks", taken, {
    bid,
  });
  const kind = (slot: number) => slot >= bid ? "slot-extra" : slot < taken && "slot-won";
  return (
    <span class={length ? "slots" : "visually-hidden"} role="img" aria-label={label}>
      {length > MOST_SLOTS
        ? <b>{takenOfBid(taken, bid)}</b>
        : Array.from({ length }, (_, slot) => <i key={slot} class={clsx("slot", kind(slot))} />)}
    </span>
  );
}

function beforeBidding({ out, toMove, sealed }: Player): string {
  if (out) return say("sits out");
  if (toMove) return say("bidding…");
  return sealed ? say("has bid") : say("to bid");
}

export function Aim({ player, own }: { player: Player; own: boolean }) {
  const { bid, taken } = player;
  const words = bid === null ? beforeBidding(player) : aim(bid, taken, own);
  const standing = bid !== null && (taken < bid ? "aim-short" : taken > bid ? "aim-over" : "aim-met");
  return <span class={clsx("aim", standing)} style={{ "--letters": words.length }}>{words}</span>;
}
