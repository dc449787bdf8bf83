import type { ComponentChildren } from "preact";
import { useTabTitle } from "../app/title.ts";
import { count } from "../app/words.ts";
import { TrumpMark } from "../cards/TrumpMark.tsx";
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
          <p class="pad-deal">
            <b>{count(hand.cards, "card")}</b> ·{" "}
            <span class="clipped">{nameOf(view, hand.order.at(-1)!)}</span> deals
          </p>
        )}
      </div>
      {hand && hand.trump !== "turned" && (
        <p class="pad-trump">
          Trump <TrumpMark suit={hand.trump} />
        </p>
      )}
      {children}
    </header>
  );
}
