import { count } from "../app/words.ts";
import { type Hand, sum } from "./entries.ts";

export function bidsSoFar({ bids, cards, order }: Hand): string {
  const [total, tricks] = [sum(bids), count(cards, "trick")];
  if (order.some((key) => !(key in bids))) return `${total} bid so far, for ${tricks}`;
  const gap = total === cards ? "even" : `${Math.abs(total - cards)} ${total > cards ? "over" : "under"}`;
  return `${total} bid for ${tricks}: ${gap}`;
}

export function hookReason({ barred_bid, cards }: Hand): string {
  return `Not ${barred_bid}: the bids may not add up to ${cards}`;
}

export function entriesWaiting(waiting: number): string {
  return `${waiting} ${waiting === 1 ? "entry" : "entries"} pending`;
}
