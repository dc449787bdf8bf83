import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { rescueFocus } from "../app/focus.ts";
import { say } from "../app/messages.ts";
import { useTapGuard } from "../app/taps.ts";
import "./Summary.css";

interface Props {
  title: string;
  detail?: string;
  /** Drawn above the title. */
  ornament?: ComponentChildren;
  /** The buttons, main one first. They stay in sight however long the rest is. */
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** A slip of paper on the felt, between hands and at the end. */
export function Summary({ title, detail, ornament, actions, children }: Props) {
  const buttons = useRef<HTMLDivElement>(null);
  const guard = useTapGuard();
  useLayoutEffect(() => rescueFocus(buttons.current!.querySelector<HTMLElement>(".button")), []);
  return (
    <section class="summary">
      <div class="summary-heading">
        {ornament}
        <h2>{title}</h2>
        {detail && <p class="muted">{detail}</p>}
      </div>
      <div class="summary-body stack" role="group" aria-label={say("Results")} tabIndex={0}>{children}</div>
      <div class="summary-actions" ref={buttons} onClickCapture={guard}>{actions}</div>
    </section>
  );
}
