/** A rule sheet's address holds all of it, so the link works for anyone, for good, with nothing stored. */

import type { Rules } from "../api/types.ts";
import { departures, RULE_NAMES, STANDARD_RULES, usualHook } from "./rules.ts";

export interface SharedRules {
  name: string;
  players: number;
  rules: Rules;
}

const USUAL_PLAYERS = 4;
const NUMBERS = ["cap", "hook_from"];

function spell(value: Rules[keyof Rules]): string {
  return typeof value === "boolean" ? value ? "yes" : "no" : String(value);
}

/** Anything unreadable is passed on as it is, for the server to refuse by name. */
function read(name: keyof Rules, text: string): unknown {
  if (NUMBERS.includes(name) && /^\d+$/.test(text)) return Number(text);
  return typeof STANDARD_RULES[name] === "boolean" && ["yes", "no"].includes(text) ? text === "yes" : text;
}

export function sheetPath({ name, players, rules }: SharedRules): string {
  const query = new URLSearchParams(name ? { name } : {});
  if (rules.preset !== STANDARD_RULES.preset) query.set("preset", rules.preset);
  for (const rule of departures(rules)) query.set(rule, spell(rules[rule]));
  query.set("players", String(players));
  return `/house-rules?${query}`;
}

export function readSheet(query: Record<string, string>): SharedRules {
  const given = RULE_NAMES.filter((name) => name in query).map((name) => [name, read(name, query[name])]);
  const rules: Rules = { ...STANDARD_RULES, ...Object.fromEntries(given) };
  return {
    name: query.name ?? "",
    players: Number(query.players) || USUAL_PLAYERS,
    rules: "hook" in query ? rules : { ...rules, hook: usualHook(rules) },
  };
}
