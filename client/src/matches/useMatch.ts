import { answer, api } from "../api/client.ts";
import type { MatchResults, MatchSummary } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";
import { useRefresh } from "../api/useRefresh.ts";
import { tablePath } from "../app/paths.ts";

const WHILE_SHARP_PLAYS = 2;
const OTHERWISE = 20;

/** A match's results, kept fresh. They are asked for again whenever one of `keys` changes. */
export function useMatch(id: string, ...keys: unknown[]): Answer<MatchResults> {
  const asked = useAnswer(() => api.GET("/api/matches/{id}", { params: { path: { id } } }), [id, ...keys]);
  const match = asked.data;
  useRefresh(asked, match && match.par.points.length < match.hands_played ? WHILE_SHARP_PLAYS : OTHERWISE);
  return asked;
}

/** Begins the reader's attempt or finds it, and answers with its table's address. */
export async function joinMatch({ invite }: MatchSummary, name?: string): Promise<string> {
  return tablePath((await answer(api.POST("/api/matches/join", { body: { invite, name } }))).id);
}
