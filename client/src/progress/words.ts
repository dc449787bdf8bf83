import type { Report } from "../api/types.ts";
import { say } from "../app/messages.ts";

export const GRADING = say("The coach is going through your hands…");

/** Two accuracies closer than this are spoken of as level. */
const CLEAR_GAP = 3;

/** Whether bids or cards took clearly more off 100. */
export function costlierHalf({ accuracy, bidding }: Pick<Report, "accuracy" | "bidding">) {
  const afterBids = Math.max(accuracy ?? 100, bidding ?? 100);
  const [bids, cards] = [100 - afterBids, afterBids - (accuracy ?? 100)];
  if (Math.abs(bids - cards) < CLEAR_GAP) return null;
  return bids > cards ? "bids" : "cards";
}
