import { answer, api } from "../api/client.ts";
import type { Level, WeeklyMatch } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useRefresh } from "../api/useRefresh.ts";

const REFRESH_SECONDS = 30;

export const USUAL_LEVEL: Level = "normal";

/** A club's weekly match, and a keeper's way to set its level, or with null to switch it off. */
export function useWeeklyMatch(
  id: string,
): [WeeklyMatch | undefined, (level: Level | null) => Promise<void>] {
  const params = { path: { id } };
  const asked = useAnswer(() => api.GET("/api/clubs/{id}/weekly-match", { params }), [id]);
  useRefresh(asked, REFRESH_SECONDS);

  async function set(level: Level | null) {
    const body = { on: level !== null, level: level ?? USUAL_LEVEL };
    asked.show(await answer(api.POST("/api/clubs/{id}/weekly-match", { params, body })));
  }

  return [asked.current, set];
}
