import type { ComponentChildren } from "preact";
import "./Plot.css";

/** A chart's lines, placed in percentages of its box. They keep their thickness however the box is stretched. */
export function Plot({ colour, children }: { colour?: string; children: ComponentChildren }) {
  return (
    <svg
      class="plot"
      viewBox="0 0 100 100"
      preserveAspectRatio="none"
      aria-hidden="true"
      style={{ color: colour }}
    >
      {children}
    </svg>
  );
}
