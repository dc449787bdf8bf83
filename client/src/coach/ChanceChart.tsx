import clsx from "clsx";
import type { Review } from "../api/types.ts";
import { percent } from "./words.ts";
import "./ChanceChart.css";

const MOST_LABELS = 10;

const during = (trick: number) => trick ? `in trick ${trick}` : "in the bidding";

/** The chance of making the bid, from the bid to the last trick, with luck and the worst choice marked. */
export function ChanceChart({ review: { chances, luck, costliest } }: { review: Review }) {
  const x = (trick: number) => trick / (chances.length - 1) * 100;
  const y = (trick: number) => (1 - chances[trick]) * 100;
  const points = chances.map((_, trick) => `${x(trick)},${y(trick)}`).join(" ");
  const spoken = chances.map((chance, trick) =>
    `${trick ? `trick ${trick}` : "the bids"} ${percent(chance)}`
  );
  const place = (trick: number) => ({ left: `${x(trick)}%`, top: `${y(trick)}%` });
  const labelled = (trick: number) => chances.length <= MOST_LABELS || trick % 2 === 0;
  const luckMark = clsx("chance-mark", luck && luck.change < 0 ? "chance-unlucky" : "chance-lucky");
  return (
    <section class="panel stack">
      <header>
        <h2>Your chance, trick by trick</h2>
        <p class="muted">Starting from when everyone had bid</p>
      </header>
      <div class="chance-plot" role="img" aria-label={`After ${spoken.join(", ")}`}>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          <polygon points={`0,100 ${points} 100,100`} />
          <path d="M0 0H100M0 50H100M0 100H100" />
          <polyline points={points} />
        </svg>
        {[0, 50, 100].map((level) => (
          <span key={level} class="chance-level" style={{ top: `${100 - level}%` }}>{level}%</span>
        ))}
        {chances.map((_, trick) =>
          labelled(trick) && (
            <span key={trick} class="chance-trick" style={{ left: `${x(trick)}%` }}>{trick || "Bids"}</span>
          )
        )}
        {costliest && <i class="chance-mark chance-choice" style={place(costliest.trick)} />}
        {luck && <i class={luckMark} style={place(luck.trick)} />}
      </div>
      {(luck || costliest) && (
        <ul class="chance-key">
          {costliest && (
            <li>
              <i class="chance-mark chance-choice" />
              <b>Your choice</b> {during(costliest.trick)} cost the most.
            </li>
          )}
          {luck && (
            <li>
              <i class={luckMark} />
              <b>{luck.change < 0 ? "Bad" : "Good"} luck</b> {during(luck.trick)}. {luck.event}.
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
