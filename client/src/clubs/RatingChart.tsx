import type { RatingPoint } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Plot } from "../ui/Plot.tsx";
import { dateName } from "./words.ts";
import "./RatingChart.css";

const STEP = 50;

/** A rating at the end of each day of play. It needs two of them. */
export function RatingChart({ points, colour }: { points: RatingPoint[]; colour: string }) {
  const [first, last] = [points[0], points.at(-1)!];
  const ratings = points.map(({ rating }) => rating);
  const low = Math.floor(Math.min(...ratings) / STEP) * STEP;
  const high = Math.max(low + STEP, Math.ceil(Math.max(...ratings) / STEP) * STEP);
  const since = (day: string) => Date.parse(day) - Date.parse(first.day);
  const y = (rating: number) => (high - rating) / (high - low) * 100;
  const line = points.map(({ day, rating }) => `${since(day) / since(last.day) * 100},${y(rating)}`);
  const label = say("From {first} on {start} to {last} on {end}. The best was {best}.", {
    first: first.rating,
    start: dateName(first.day),
    last: last.rating,
    end: dateName(last.day),
    best: Math.max(...ratings),
  });
  return (
    <div class="rating-chart muted" role="img" aria-label={label}>
      <div class="rating-chart-scale">
        {[high, (high + low) / 2, low].map((rating) => <span key={rating}>{rating}</span>)}
      </div>
      <Plot colour={colour}>
        <path class="plot-grid" d="M0 0H100M0 50H100M0 100H100" />
        <polyline points={line.join(" ")} />
        <path class="plot-end" d={`M100 ${y(last.rating)}h.01`} />
      </Plot>
      <div class="rating-chart-days">
        <span>{dateName(first.day)}</span> <span>{dateName(last.day)}</span>
      </div>
    </div>
  );
}
