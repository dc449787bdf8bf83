import { answer, api } from "../../api/client.ts";
import { patiently } from "../../api/transmit.ts";
import type { PastImport } from "../../api/types.ts";
import { say, sayCount } from "../../app/messages.ts";
import { dateAndTime, dotted } from "../../app/words.ts";
import { ConfirmButton } from "../../ui/Confirm.tsx";
import { toast } from "../../ui/Toast.tsx";

export function PastImports(
  { id, imports, onUndone }: { id: string; imports: PastImport[]; onUndone: () => void },
) {
  async function undo(past: PastImport) {
    const params = { path: { id, import: past.id } };
    await answer(api.POST("/api/clubs/{id}/imports/{import}/undo", { params, ...patiently }));
    const gone = sayCount("{count} game was taken out.", "{count} games were taken out.", past.games);
    toast(past.changed ? say("The games are as they were before.") : gone);
    onUndone();
  }

  if (!imports.length) return null;
  return (
    <section class="stack">
      <h2>{say("Brought in so far")}</h2>
      <ul class="import-list past-imports panel">
        {imports.map((past) => (
          <li key={past.id}>
            <p>
              <b>
                {dotted(
                  past.games > 0 && sayCount("{count} game", "{count} games", past.games),
                  past.changed > 0 && sayCount("{count} game changed", "{count} games changed", past.changed),
                )}
              </b>{" "}
              <span class="muted">{dateAndTime(past.imported_at)}</span>
            </p>
            <ConfirmButton
              label={say("Undo")}
              title={past.changed
                ? say("Undo what this file did?")
                : sayCount("Take out {count} game?", "Take out {count} games?", past.games)}
              yes={past.changed ? say("Undo") : say("Take out")}
              onConfirm={() => undo(past)}
            >
              {past.changed
                ? say("What it changed is restored, and any game that it added leaves the club.")
                : say(
                  "What this file added leaves the club, with any corrections to it. You can bring it in again.",
                )}
            </ConfirmButton>
          </li>
        ))}
      </ul>
    </section>
  );
}
