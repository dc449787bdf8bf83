import clsx from "clsx";
import type { Review, Swing } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Plot } from "../ui/Plot.tsx";
import { percent } from "./words.ts";
import "./ChanceChart.css";

const MOST_LABELS = 10;

function spoken(chance: number, trick: number): string {
  return trick
    ? say("After trick {trick}, {chance}.", { trick, chance: percent(chance) })
    : say("After the bids, {chance}.", { chance: percent(chance) });
}

function luckHeading({ trick, change }: Swing): string {
  if (!trick) return change < 0 ? say("Bad luck in the bidding.") : say("Good luck in the bidding.");
  return change < 0
    ? say("Bad luck in trick {trick}.", { trick })
    : say("Good luck in trick {trick}.", { trick });
}

/** The chance of making the bid, from the bid to the last trick, with luck and the worst choice marked. */
export function ChanceChart({ review: { chances, luck, costliest } }: { review: Review }) {
  const x = (trick: number) => trick / (chances.length - 1) * 100;
  const y = (trick: number) => (1 - chances[trick]) * 100;
  const points = chances.map((_, trick) => `${x(trick)},${y(trick)}`).join(" ");
  const place = (trick: number) => ({ left: `${x(trick)}%`, top: `${y(trick)}%` });
  const labelled = (trick: number) => chances.length <= MOST_LABELS || trick % 2 === 0;
  const luckMark = clsx("chance-mark", luck && luck.change < 0 ? "chance-unlucky" : "chance-lucky");
  return (
    <section class="panel stack">
      <header>
        <h2>{say("Your chance, trick by trick")}</h2>
        <p class="muted">{say("Starting from when everyone had bid")}</p>
      </header>
      <div class="chance-plot" role="img" aria-label={chances.map(spoken).join(" ")}>
        <Plot>
          <polygon points={`0,100 ${points} 100,100`} />
          <path class="plot-grid" d="M0 0H100M0 50H100M0 100H100" />
          <polyline points={points} />
        </Plot>
        {[0, 50, 100].map((level) => (
          <span key={level} class="chance-level" style={{ top: `${100 - level}%` }}>
            {percent(level / 100)}
          </span>
        ))}
        {chances.map((_, trick) =>
          labelled(trick) && (
            <span key={trick} class="chance-trick" style={{ left: `${x(trick)}%` }}>
              {trick || say("Bids")}
            </span>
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
              {costliest.trick
                ? say("Your card in trick {trick} cost you most.", { trick: costliest.trick })
                : say("Your bid cost you most.")}
            </li>
          )}
          {luck && (
            <li>
              <i class={luckMark} />
              <b>{luckHeading(luck)}</b> {luck.event}
            </li>
          )}
        </ul>
      )}
    </section>
  );
}
