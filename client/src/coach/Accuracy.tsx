import type { Review } from "../api/types.ts";
import { count } from "../app/words.ts";
import "./Accuracy.css";

function tally({ decisions }: Review): string {
  const sound = decisions.filter(({ cost }) => cost === 0).length;
  if (decisions.length === 1) return sound ? "A sound bid" : "There was a better bid";
  return `${sound} of ${count(decisions.length, "choice")} ${sound === 1 ? "was" : "were"} sound`;
}

/** The coach's grade for a hand, which luck has no part in. */
export function Accuracy({ review }: { review: Review }) {
  return (
    <div class="accuracy">
      <span class="accuracy-dial" style={{ "--share": review.accuracy }}>
        <span class="visually-hidden">Accuracy out of 100:</span> {review.accuracy}
      </span>
      <p>
        <b>{review.grade}</b> <span class="muted">{tally(review)}</span>
      </p>
    </div>
  );
}
