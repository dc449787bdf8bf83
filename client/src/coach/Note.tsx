import type { ComponentChildren } from "preact";
import "./Note.css";

interface Props {
  title: string;
  /** A few words at the end of the title's line. */
  aside?: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** A word from the coach, on a slip of paper at the table. */
export function Note({ title, aside, action, children }: Props) {
  return (
    <div class="note">
      <p class="note-heading">
        <b>{title}</b> {aside && <span>{aside}</span>}
      </p>
      <p class="note-text">{children}</p>
      {action}
    </div>
  );
}
