import { api } from "../api/client.ts";
import type { Sheet } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";

/** A game's sheet, fetched again whenever `stamp` changes. */
export function useSheet(id: string, game: number, stamp?: unknown): Answer<Sheet> {
  const params = { path: { id, game } };
  return useAnswer(() => api.GET("/api/tables/{id}/games/{game}/sheet", { params }), [id, game, stamp]);
}
