import type { ComponentChildren } from "preact";
import { Button } from "./Button.tsx";
import "./Tile.css";

interface Props {
  title: string;
  detail?: string;
  /** A word in gold, in the corner. */
  badge?: string;
  href?: string;
  onClick?: () => unknown;
  /** Its picture: a card, an icon or a large figure. */
  children: ComponentChildren;
}

/** A large way in. Tiles stand side by side in an element of class `menu-tiles`. */
export function Tile({ title, detail, badge, children, ...leads }: Props) {
  return (
    <Button class="menu-tile" {...leads}>
      <span class="menu-tile-picture" aria-hidden="true">{children}</span>
      <b>{title}</b> {detail && <small>{detail}</small>} {badge && <span class="badge">{badge}</span>}
    </Button>
  );
}
