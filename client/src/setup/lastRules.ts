import { remembered } from "../app/remembered.ts";
import { STANDARD_RULES } from "../house-rules/rules.ts";

/** The rules last chosen in this browser, which the next game of any kind starts from. */
export const lastRules = remembered("rules", STANDARD_RULES);
