import type { ComponentChildren } from "preact";
import "./Headline.css";

interface Props {
  figure: number | string | null;
  /** What the figure is. */
  title: string;
  /** What to compare it with. */
  detail: string;
  /** Its chart. */
  children: ComponentChildren;
}

/** A large figure on the felt. */
export function Headline({ figure, title, detail, children }: Props) {
  return (
    <div class="headline">
      <p>
        <strong>{figure ?? "–"}</strong>{" "}
        <span>
          <b>{title}</b> <span class="muted">{detail}</span>
        </span>
      </p>
      {children}
    </div>
  );
}
