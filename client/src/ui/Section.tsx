import type { ComponentChildren } from "preact";
import "./Section.css";

interface Props {
  title: string;
  /** Opposite the heading: a quiet button. */
  action?: ComponentChildren;
  children: ComponentChildren;
}

/** Part of a page, under a small heading. */
export function Section({ title, action, children }: Props) {
  return (
    <section class="section stack">
      <div class="section-heading">
        <h2>{title}</h2>
        {action}
      </div>
      {children}
    </section>
  );
}
