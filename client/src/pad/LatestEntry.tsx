import { useState } from "preact/hooks";
import { storingFailed } from "../api/unsent.ts";
import { say, sayCount, sayWith } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Adjusting } from "./Adjusting.tsx";
import { HandingOn } from "./handover.tsx";
import { usePad } from "./usePad.ts";
import { WagersSwitch } from "./Wagers.tsx";
import { inWords } from "./words.ts";

/** It waits to be tapped, as a dialog that opened by itself could catch a tap meant for a key. */
function Offer({ name }: { name: string }) {
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button class="pad-offer" onClick={() => setOpen(true)}>
        <span>{sayWith("{name} offers to keep score", { name: <bdi>{name}</bdi> })}</span>
      </Button>
      {open && (
        <Dialog title={say("Hand the pad on")} onClose={close}>
          <HandingOn onDone={close} />
        </Dialog>
      )}
    </>
  );
}

function Adjust() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button kind="quiet" onClick={() => setOpen(true)}>{say("± Points")}</Button>
      {open && <Adjusting onClose={() => setOpen(false)} />}
    </>
  );
}

/** The latest entry, with the way to take it back, and how much has yet to reach the server. */
export function LatestEntry() {
  const { view, game, hand, latest, undo, waiting, behind, cutOff } = usePad();
  const words = latest ? inWords(game, latest) : say("Nothing to undo");
  const pending = storingFailed.value
    ? say("Not saved: keep this page open")
    : sayCount("{count} entry pending", "{count} entries pending", waiting);
  return (
    <div class="pad-latest">
      <Button kind="quiet" label={say("Undo: {entry}", { entry: words })} disabled={!undo} onClick={undo}>
        {say("Undo")}
      </Button>
      {view.volunteers.length && !cutOff
        ? <Offer name={view.volunteers[0]} />
        : <p class="muted clipped">{words}</p>}
      <div role="status">{behind && <p class="pad-pending">{pending}</p>}</div>
      <Adjust />
      {hand && <WagersSwitch />}
    </div>
  );
}
