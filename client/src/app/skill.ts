import type { Level, SkillPage } from "../api/types.ts";
import { say } from "./messages.ts";
import { average, LEVEL_NAMES } from "./words.ts";

/** The levels' names, from step 1 to step 7. */
export const STEPS: string[] = Object.values(LEVEL_NAMES);

export const stepOf = (level: Level): number => Object.keys(LEVEL_NAMES).indexOf(level) + 1;

export function amongLevels(skill: number): string {
  const [level, next] = STEPS.slice(Math.floor(skill) - 1);
  return Number.isInteger(skill)
    ? say("{level} is a good match for you.", { level })
    : say("Better than {level}. {next} is next.", { level, next });
}

export function yourSkill({ skill, provisional }: SkillPage): string {
  const figure = { skill: average(skill!) };
  return provisional ? say("Your skill is about {skill}", figure) : say("Your skill is {skill}", figure);
}
