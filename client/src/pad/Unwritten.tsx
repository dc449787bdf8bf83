import { Button } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import type { Outbox } from "./outbox.ts";

/** Entries that the server would not take. They go only when the keeper says so. */
export function Unwritten({ outbox, reason }: { outbox: Outbox; reason: string }) {
  const waiting = outbox.waiting.value;
  return (
    <div class="pad-page stack">
      <div class="stack" role="alert">
        <h2>Not written on the pad</h2>
        <p>{reason}</p>
      </div>
      <ol class="pad-unwritten panel">
        {waiting.map(({ entry, words }) => <li key={entry.id}>{words}</li>)}
      </ol>
      <Button kind="main" onClick={() => outbox.resume()}>Try again</Button>
      <Button onClick={() => outbox.resume(1)}>
        {waiting.length > 1 ? "Discard the first, and send the rest" : "Discard it"}
      </Button>
      {waiting.length > 1 && (
        <ConfirmButton
          label="Discard them all"
          title={`Discard all ${waiting.length}?`}
          yes="Discard"
          onConfirm={() => outbox.resume(waiting.length)}
        >
          They are kept nowhere else.
        </ConfirmButton>
      )}
    </div>
  );
}
