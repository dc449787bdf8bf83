import type { Rules } from "../api/types.ts";

export const STANDARD_RULES: Rules = {
  preset: "river",
  schedule: null,
  cap: null,
  full_deck: false,
  hook: true,
  hook_from: 1,
  bidding: "in-turn",
  scoring: "exact",
  zero_scores_five: false,
  trump: "turned",
  play: "free",
  blind: false,
  playoff: false,
};

export const RULE_NAMES = Object.keys(STANDARD_RULES) as (keyof Rules)[];

/** What a part of the form is handed. */
export interface FieldProps {
  rules: Rules;
  change: (changes: Partial<Rules>) => void;
}

/** Whether such a game has the hook, unless the table says otherwise. */
export function usualHook({ preset, bidding }: Rules): boolean {
  return preset !== "pshaw" && bidding !== "at-once";
}

/** The rules that differ from their preset's. */
export function departures(rules: Rules): (keyof Rules)[] {
  const usual = { ...STANDARD_RULES, preset: rules.preset, hook: usualHook(rules) };
  return RULE_NAMES.filter((name) => rules[name] !== usual[name]);
}

export function sameRules(one: Partial<Rules>, other: Rules): boolean {
  return RULE_NAMES.every((name) => one[name] === other[name]);
}

/** Makes changes, and drops whatever they rule out. The form says why in each such rule's place. */
export function changed(before: Rules, changes: Partial<Rules>): Rules {
  const rules = { ...before, ...changes };
  if (usualHook(rules) !== usualHook(before) || rules.bidding === "at-once") rules.hook = usualHook(rules);
  if (!rules.hook) rules.hook_from = 1;
  if (rules.schedule !== null) rules.cap = null;
  if (rules.schedule !== null || rules.cap !== null) rules.full_deck = false;
  if (rules.trump === "N") rules.play = "free";
  return rules;
}
