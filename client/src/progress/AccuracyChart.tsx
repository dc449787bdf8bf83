import type { GradedGame } from "../api/types.ts";
import { sayCount } from "../app/messages.ts";
import { trend } from "./trend.ts";
import "./AccuracyChart.css";

const STEP = 10;

/** The trend over some games, the oldest first. Places are percentages, so that it fits any box. */
export function AccuracyChart({ games }: { games: GradedGame[] }) {
  const line = trend(games);
  const floor = 100 - 2 * STEP * Math.ceil((100 - Math.min(99, ...line)) / (2 * STEP));
  const x = (place: number) => `${line.length > 1 ? 100 * place / (line.length - 1) : 0}%`;
  const y = (accuracy: number) => `${100 * (100 - accuracy) / (100 - floor)}%`;
  const label = line.length > 0 && sayCount(
    "Accuracy in {count} game, from {first} in the earliest to {last} in the latest",
    "Accuracy in {count} games, from {first} in the earliest to {last} in the latest",
    games.length,
    { first: games[0].accuracy!, last: games.at(-1)!.accuracy! },
  );
  return (
    <div class="accuracy-chart" {...label ? { role: "img", "aria-label": label } : { "aria-hidden": true }}>
      <svg>
        {[floor, (floor + 100) / 2, 100].map((mark) => (
          <g key={mark}>
            <line x2="100%" y1={y(mark)} y2={y(mark)} />
            <text x="-0.75em" y={y(mark)} dy="0.35em">{mark}</text>
          </g>
        ))}
        {line.slice(1).map((to, from) => (
          <line key={from} x1={x(from)} y1={y(line[from])} x2={x(from + 1)} y2={y(to)} />
        ))}
        {label && <circle cx={x(line.length - 1)} cy={y(line.at(-1)!)} r="5.5" />}
      </svg>
    </div>
  );
}
