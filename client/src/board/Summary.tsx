import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { rescueFocus } from "../app/focus.ts";
import { say } from "../app/messages.ts";
import { useTapGuard } from "../app/taps.ts";
import "./Summary.css";

interface Props {
  title: string;
  detail?: string;
  /** The buttons, main one first. They stay in sight however long the rest is. */
  actions: ComponentChildren;
  children: ComponentChildren;
}

/** Props for what holds buttons that appear by themselves. The main one takes the focus, and none takes a stray tap. */
export function useSuddenButtons() {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const find = (selector: string) => ref.current!.querySelector<HTMLElement>(selector);
    rescueFocus(find(".button-main:not(:disabled)") ?? find(".button"));
  }, []);
  return { ref, onClickCapture: useTapGuard() };
}

/** A slip of paper on the felt, after a hand. */
export function Summary({ title, detail, actions, children }: Props) {
  const buttons = useSuddenButtons();
  return (
    <section class="summary">
      <div class="summary-heading">
        <h2>{title}</h2>
        {detail && <p class="muted">{detail}</p>}
      </div>
      <div class="summary-body stack" role="group" aria-label={say("Results")} tabIndex={0}>{children}</div>
      <div class="summary-actions" {...buttons}>{actions}</div>
    </section>
  );
}
