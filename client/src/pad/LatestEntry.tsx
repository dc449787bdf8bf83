import { useState } from "preact/hooks";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { inWords } from "./entries.ts";
import { HandingOn } from "./handover.tsx";
import type { Draft } from "./useDraft.ts";
import { usePad } from "./usePad.ts";
import { entriesWaiting } from "./words.ts";

/** It waits to be tapped, as a dialog that opened by itself could catch a tap meant for a key. */
function Offer({ name }: { name: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button class="pad-offer" onClick={() => setOpen(true)}>
        <bdi class="clipped">{name}</bdi> offers to keep score
      </Button>
      {open && (
        <Dialog title="Hand the pad on" onClose={close}>
          <HandingOn onDone={close} />
        </Dialog>
      )}
    </>
  );
}

/** What was last tapped or written, with the way to take it back, and how much has yet to reach the server. */
export function LatestEntry({ draft }: { draft?: Draft }) {
  const { view, outbox, waiting, behind, ...pad } = usePad();
  const unwritten = draft?.latest;
  // During a correction the latest entry belongs to some other hand.
  const latest = draft?.hand.scored ? [] : pad.latest;
  const words = unwritten?.words ?? (latest.length ? inWords(view, latest[0]) : "Nothing to undo");
  const strike = () =>
    latest.forEach(({ id }) => outbox.add(view.game, { what: "undo", strikes: id }, `Undo: ${words}`));
  return (
    <div class="pad-latest">
      <Button
        kind="quiet"
        label={`Undo: ${words}`}
        disabled={!latest.length && !unwritten}
        onClick={unwritten?.undo ?? strike}
      >
        Undo
      </Button>
      {view.volunteers.length && !behind
        ? <Offer name={view.volunteers[0]} />
        : <p class="muted clipped">{words}</p>}
      <div role="status">{behind && <p class="pad-pending">{entriesWaiting(waiting)}</p>}</div>
    </div>
  );
}
