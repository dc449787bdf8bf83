import type { Decision, Review } from "../api/types.ts";
import { count } from "../app/words.ts";
import "./Accuracy.css";

function tally(decisions: Decision[]): string {
  const sound = decisions.filter(({ cost }) => cost === 0).length;
  const kind = decisions[0].trick ? "card" : "bid";
  if (decisions.length === 1) return sound ? `A sound ${kind}` : `There was a better ${kind}`;
  return `${sound} of ${count(decisions.length, "choice")} ${sound === 1 ? "was" : "were"} sound`;
}

/** The coach's grade for a hand, which luck has no part in. */
export function Accuracy({ review }: { review: Review }) {
  const own = review.decisions.filter(({ by_computer }) => !by_computer);
  if (!own.length) return null;
  return (
    <div class="accuracy">
      <span class="accuracy-dial" style={{ "--share": review.accuracy }}>
        <span class="visually-hidden">Accuracy out of 100:</span> {review.accuracy}
      </span>
      <p>
        <b>{review.grade}</b> <span class="muted">{tally(own)}</span>
      </p>
    </div>
  );
}
