import type { ComponentChildren } from "preact";
import { CardFan } from "../cards/CardFan.tsx";
import "./Welcome.css";

/** For the felt of a page that a link has led to: some cards, and what the visitor is invited to. */
export function Welcome({ children }: { children: ComponentChildren }) {
  return (
    <div class="welcome stack">
      <CardFan cards={["JC", "QH", "KS"]} />
      {children}
    </div>
  );
}
