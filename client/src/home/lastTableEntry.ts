import { lastTable } from "../api/lastTable.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";

/** The way back to the game last seen on this phone, until the engine has started and can list them all. */
export function lastTableEntry(): Record<"href" | "title" | "detail", string> | undefined {
  const view = lastTable();
  if (view?.kind !== "solo" || view.phase === "over") return;
  const { hand_number: hand, hand_count: hands } = view;
  const detail = hand > hands ? say("Play-off") : say("Hand {hand} of {hands}", { hand, hands });
  return { href: tablePath(view.id), title: say("Continue"), detail };
}
