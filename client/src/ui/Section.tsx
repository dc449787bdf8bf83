import type { ComponentChildren } from "preact";
import "./Section.css";

/** Part of a page, under a small heading. */
export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="section stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
