/** The game against the computer, as it was last set up in this browser. */

import { answer, api } from "../api/client.ts";
import type { RuleChanges } from "../api/types.ts";
import { tablePath } from "../app/paths.ts";
import { speed } from "../app/preferences.ts";
import type { Looks } from "../cards/Face.tsx";
import { ROBOT_NAMES } from "../cards/robots.ts";
import { lastRules, lastSolo } from "./lastRules.ts";

/** Someone who has chosen nothing starts with a short game. */
export const soloRules = (): RuleChanges =>
  Object.keys(lastRules.value).length ? lastRules.value : { preset: "short" };

/** The faces of those who will sit down. */
export function soloComputers(): Looks[] {
  return ROBOT_NAMES.slice(0, lastSolo.value.seats - 1).map((name, at) => ({
    name,
    seat: at + 1,
    computer: true,
  }));
}

/** Answers with the new table's address. */
export async function dealSolo(): Promise<string> {
  const body = { ...lastSolo.value, rules: soloRules(), speed: speed.value };
  return tablePath((await answer(api.POST("/api/tables", { body }))).id);
}
