import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { catchBack } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { IconButton } from "./Button.tsx";
import "./Dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  /** It has an address of its own, so Back already closes it. */
  routed?: boolean;
  children: ComponentChildren;
}

/** Open for as long as it is rendered: a sheet from the foot of a phone, a box on larger screens. */
export function Dialog({ title, onClose, footer, routed, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  // Selecting text, and letting go outside, is also a click on the backdrop.
  const pressed = useRef<EventTarget | null>(null);
  const close = () => dialog.current?.close();
  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (!routed) catchBack();
  }, []);
  return (
    <dialog
      ref={dialog}
      class="dialog"
      aria-label={title}
      onClose={onClose}
      onPointerDown={({ target }) => pressed.current = target}
      onClick={({ target }) => target === dialog.current && target === pressed.current && close()}
    >
      <div class="dialog-header">
        <h2>{title}</h2>
        <IconButton icon="close" label={say("Close")} onClick={close} />
      </div>
      <div class="dialog-body stack" tabIndex={0}>{children}</div>
      {footer && <div class="dialog-footer stack">{footer}</div>}
    </dialog>
  );
}
