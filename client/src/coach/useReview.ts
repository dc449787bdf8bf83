import { api } from "../api/client.ts";
import type { ReviewedHand } from "../api/types.ts";
import type { Answer } from "../api/useAnswer.ts";
import { useReady } from "../api/useReady.ts";

/** A finished hand, asked for again until the coach's review of it is ready. */
export function useReview(id: string, game: number, hand: number): Answer<ReviewedHand> {
  const params = { path: { id, game, hand } };
  const ask = () => api.GET("/api/tables/{id}/games/{game}/hands/{hand}/review", { params });
  return useReady(ask, [id, game, hand]);
}
