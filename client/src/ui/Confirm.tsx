import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Attempt } from "../app/attempt.ts";
import { say } from "../app/messages.ts";
import { Button, MenuButton } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";

interface Question {
  title: string;
  /** The button that goes ahead: "Remove". */
  yes: string;
  no?: string;
  /** The dialog closes once this has succeeded. It is called off if they back out while it waits for the connection. */
  onConfirm: (attempt: Attempt) => unknown;
  /** What will happen. */
  children: ComponentChildren;
}

/** Asks before something that cannot be undone. */
export function Confirm(
  { title, yes, no = say("Cancel"), onConfirm, onClose, children }: Question & { onClose: () => void },
) {
  const [attempt] = useState(() => new Attempt());

  async function goAhead() {
    // A request cannot be called back. Only a room's command can wait, and it says so.
    attempt.sent.value = true;
    try {
      await onConfirm(attempt);
    } finally {
      attempt.sent.value = false;
    }
    onClose();
  }

  function backOut() {
    attempt.calledOff = true;
    onClose();
  }

  return (
    <Dialog title={title} onClose={backOut}>
      <p>{children}</p>
      <Button kind="main" onClick={goAhead}>{yes}</Button>
      <Button disabled={attempt.sent.value} onClick={backOut}>{no}</Button>
    </Dialog>
  );
}

/** A button that asks first. */
export function ConfirmButton(
  { label, kind, ...question }: { label: string; kind?: "plain" | "quiet" | "row" } & Question,
) {
  const [asking, setAsking] = useState(false);
  const ask = () => setAsking(true);
  return (
    <>
      {kind === "row"
        ? <MenuButton title={label} onClick={ask} />
        : <Button kind={kind} onClick={ask}>{label}</Button>}
      {asking && <Confirm {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
