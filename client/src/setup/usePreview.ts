import { api, type Call } from "../api/client.ts";
import type { RuleChanges, RulesPreview } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";

/** Where the game is played, if not against the computer. */
interface Setting {
  friends?: boolean;
  pad?: boolean;
}

export function askPreview(rules: RuleChanges, seats: number, setting: Setting): Call<RulesPreview> {
  return api.POST("/api/rules/preview", { body: { rules, seats, ...setting } });
}

/** Rules in words and figures. A `Refusal` says why they cannot work. */
export function usePreview(rules: RuleChanges, seats: number, setting: Setting = {}): Answer<RulesPreview> {
  return useAnswer(() => askPreview(rules, seats, setting), [rules, seats, setting]);
}
