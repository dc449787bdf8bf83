import type { ComponentChildren } from "preact";
import { Icon } from "./Icon.tsx";
import "./Spotlight.css";

interface Props {
  crowned?: boolean;
  face?: ComponentChildren;
  children: ComponentChildren;
}

/** For a page's felt: who leads or has won, beside a few words. */
export function Spotlight({ crowned, face, children }: Props) {
  return (
    <div class="spotlight">
      {(crowned || face) && <span>{crowned && <Icon name="crown" />}{face}</span>}
      <div>{children}</div>
    </div>
  );
}
