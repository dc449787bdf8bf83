import type { ComponentChildren } from "preact";
import { useTabTitle } from "../app/title.ts";
import { count } from "../app/words.ts";
import { TrumpMark } from "../house-rules/TrumpMark.tsx";
import { IconButton } from "../ui/Button.tsx";
import { type Hand, nameOf } from "./entries.ts";
import { usePad } from "./usePad.ts";

interface Props {
  hand?: Hand;
  onMenu: () => void;
  /** The button at its end. */
  children: ComponentChildren;
}

export function PadHeader({ hand, onMenu, children }: Props) {
  const { view, hands, current } = usePad();
  const title = !hand
    ? "Final scores"
    : hand === current
    ? `Hand ${hand.number} of ${hands.length}`
    : `Correct hand ${hand.number}`;
  useTabTitle(title);
  return (
    <header class="pad-header">
      <IconButton icon="menu" label="Menu" onClick={onMenu} />
      <div>
        <h1 class="clipped">{title}</h1>
        {hand && (
          <p class="clipped">
            <b>{count(hand.cards, "card")}</b> · {nameOf(view, hand.order.at(-1)!)} deals
          </p>
        )}
      </div>
      {hand && hand.trump !== "turned" && <TrumpMark suit={hand.trump} />}
      {children}
    </header>
  );
}
