import type { TableView } from "../api/types.ts";
import { reportPath, reviewPath, tablePath } from "../app/paths.ts";

/** Among friends a review opens over the table, as leaving it would count as being away. */
export function reviewPathAt({ id, game, among_friends }: TableView, hand: number): string {
  return among_friends ? `${tablePath(id)}?game=${game}&review=${hand}` : reviewPath(id, game, hand);
}

export function reportPathAt({ id, game, among_friends }: TableView): string {
  return among_friends ? `${tablePath(id)}?report=${game}` : reportPath(id, game);
}
