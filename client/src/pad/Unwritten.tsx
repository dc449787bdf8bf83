import type { ColumnInfo } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import type { Outbox } from "./outbox.ts";
import { inFull } from "./words.ts";

interface Props {
  outbox: Outbox;
  reason: string;
  columns: ColumnInfo[];
}

/** Entries that the server would not take. They go only when the keeper says so. */
export function Unwritten({ outbox, reason, columns }: Props) {
  const waiting = outbox.waiting;
  return (
    <div class="pad-page stack">
      <div class="stack" role="alert">
        <h2>{say("Not written on the pad")}</h2>
        <p>{reason}</p>
      </div>
      <ol class="pad-unwritten panel">
        {waiting.map(({ entry }) => <li key={entry.id}>{inFull({ columns }, entry)}</li>)}
      </ol>
      <Button kind="main" onClick={() => outbox.resume()}>{say("Try again")}</Button>
      <Button onClick={() => outbox.resume(1)}>
        {waiting.length > 1 ? say("Discard the first, and send the rest") : say("Discard it")}
      </Button>
      {waiting.length > 1 && (
        <ConfirmButton
          label={say("Discard them all")}
          title={sayCount("Discard {count} entry?", "Discard all {count} entries?", waiting.length)}
          yes={say("Discard")}
          onConfirm={() => outbox.resume(waiting.length)}
        >
          {say("They are kept nowhere else.")}
        </ConfirmButton>
      )}
    </div>
  );
}
