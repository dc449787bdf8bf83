import { lastTable } from "../api/lastTable.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { handOf } from "../app/words.ts";

/** The way back to the game last seen on this phone, until the engine has started and can list them all. */
export function lastTableEntry(): Record<"href" | "title" | "detail", string> | undefined {
  const view = lastTable();
  if (view?.kind !== "solo" || view.phase === "over") return;
  return {
    href: tablePath(view.id),
    title: say("Continue"),
    detail: handOf(view.hand_number, view.hand_count),
  };
}
