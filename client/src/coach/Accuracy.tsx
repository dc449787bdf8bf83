import type { Decision, Review } from "../api/types.ts";
import { count, listed } from "../app/words.ts";
import "./Accuracy.css";

function tally(decisions: Decision[]): string {
  const faults = ["mistake", "slip"].flatMap((fault) => {
    const found = decisions.filter(({ verdict }) => verdict === fault).length;
    return found ? count(found, fault) : [];
  });
  return `${listed(faults) || "No mistakes"} in ${count(decisions.length, "choice")}`;
}

/** The coach's grade for a hand, which luck has no part in. */
export function Accuracy({ review }: { review: Review }) {
  const own = review.decisions.filter(({ by_computer }) => !by_computer);
  if (!own.length) return null;
  return (
    <div class="accuracy">
      <span class="accuracy-dial" style={{ "--share": review.accuracy }}>
        <span class="visually-hidden">Accuracy:</span> {review.accuracy} <small>of 100</small>
      </span>
      <p>
        <b>{review.grade}</b> <span class="muted">{tally(own)}</span>
      </p>
    </div>
  );
}
