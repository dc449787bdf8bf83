import type { SkillAfter } from "../api/types.ts";
import { sayCount } from "../app/messages.ts";
import { STEPS } from "../app/skill.ts";
import { average } from "../app/words.ts";
import "./SkillChart.css";

const FEWEST_LEVELS = 3;

/** The steps that enclose these figures, from the top down. */
function stepsAround(line: number[]): number[] {
  const low = Math.min(Math.floor(Math.min(...line)), STEPS.length + 1 - FEWEST_LEVELS);
  const high = Math.max(Math.ceil(Math.max(...line)), low + FEWEST_LEVELS - 1);
  return Array.from({ length: high - low + 1 }, (_, down) => high - down);
}

/** Skill after each game, against the levels. Places are percentages, so that it fits any box. */
export function SkillChart({ history }: { history: SkillAfter[] }) {
  // The first rough figures swing widely, and would flatten the rest. A later one can be provisional too.
  const settled = history.slice(history.findIndex(({ provisional }) => !provisional));
  const line = (settled.length > 1 ? settled : history).flatMap(({ skill }) => skill ?? []);
  if (!line.length) return <div class="skill-chart" />;
  const steps = stepsAround(line);
  const x = (place: number) => `${line.length > 1 ? 100 * place / (line.length - 1) : 100}%`;
  const y = (skill: number) => `${100 * (steps[0] - skill) / (steps.length - 1)}%`;
  const label = sayCount(
    "Your skill over {count} game, from {first} to {last}",
    "Your skill over {count} games, from {first} to {last}",
    line.length,
    { first: average(line[0]), last: average(line.at(-1)!) },
  );
  return (
    <div class="skill-chart" role="img" aria-label={label} style={{ "--steps": steps.length }}>
      <div>{steps.map((step) => <span key={step}>{STEPS[step - 1]}</span>)}</div>
      <svg>
        <g>{steps.map((step) => <line key={step} x2="100%" y1={y(step)} y2={y(step)} />)}</g>
        {line.slice(1).map((to, from) => (
          <line key={from} x1={x(from)} y1={y(line[from])} x2={x(from + 1)} y2={y(to)} />
        ))}
        <circle cx={x(line.length - 1)} cy={y(line.at(-1)!)} r="5.5" />
      </svg>
    </div>
  );
}
