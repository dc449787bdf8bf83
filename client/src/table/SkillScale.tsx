import { STEPS } from "../app/skill.ts";
import "./SkillScale.css";

/** The seven levels in a row, and where a skill stands among them. Words beside it give the figure. */
export function SkillScale({ skill }: { skill: number | null }) {
  const nearest = skill && Math.round(skill);
  return (
    <span class="skill-scale" aria-hidden="true" style={{ "--skill": skill ?? 1 }}>
      {STEPS.map((name, below) => (
        <span key={name} data-passed={below + 1 <= (skill ?? 0)} data-nearest={below + 1 === nearest}>
          <span>{name}</span>
        </span>
      ))}
      {skill && <i />}
    </span>
  );
}
