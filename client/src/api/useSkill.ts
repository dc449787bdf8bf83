import { api } from "./client.ts";
import { nodesInReach } from "./onPhone.ts";
import type { SkillPage } from "./types.ts";
import { type Answer, useAnswer } from "./useAnswer.ts";
import { useReady } from "./useReady.ts";

const ask = () => api.GET("/api/skill");

/** It is brought up to date for as long as the coach has hands to go through. */
export const useSkill = (...keys: unknown[]): Answer<SkillPage> =>
  useReady(ask, [nodesInReach.value, ...keys]);

/** As it stands, for a screen that should not change under a finger. */
export const useSkillSoFar = (): SkillPage | undefined => useAnswer(ask).data;
