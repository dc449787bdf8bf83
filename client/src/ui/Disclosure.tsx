import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";
import "./Disclosure.css";

interface Props {
  title: string;
  /** A word about what is inside, for while it is shut. */
  note?: string;
  children: ComponentChildren;
}

export function Disclosure({ title, note, children }: Props) {
  return (
    <details class="disclosure panel">
      <summary>
        <b>{title}</b> {note && <span class="muted">{note}</span>}
        <Icon name="onward" />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
