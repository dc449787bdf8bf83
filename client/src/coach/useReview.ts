import { useEffect } from "preact/hooks";
import { api } from "../api/client.ts";
import type { ReviewedHand } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";

// The server holds a request while it works, so only warming needs a pause between askings.
const WARMING_MS = 1000;

/** A finished hand, asked for again until the coach's review of it is ready. */
export function useReview(id: string, game: number, hand: number): Answer<ReviewedHand> {
  const params = { path: { id, game, hand } };
  const ask = () => api.GET("/api/tables/{id}/games/{game}/hands/{hand}/review", { params });
  const found = useAnswer(ask, [id, game, hand]);
  const { data, reload } = found;
  useEffect(() => {
    if (!data || data.review) return;
    const timer = setTimeout(reload, data.status === "warming" ? WARMING_MS : 0);
    return () => clearTimeout(timer);
  }, [data]);
  return found;
}
