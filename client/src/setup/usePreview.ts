import { api } from "../api/client.ts";
import type { RuleChanges, RulesPreview } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";

/** Rules in words and figures. A `Refusal` says why they cannot work. */
export function usePreview(rules: RuleChanges, seats: number, friends = false): Answer<RulesPreview> {
  const body = { rules, seats, friends };
  return useAnswer(() => api.POST("/api/rules/preview", { body }), [JSON.stringify(body)]);
}
