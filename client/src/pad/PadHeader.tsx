import type { ComponentChildren } from "preact";
import { say, sayCount } from "../app/messages.ts";
import { useTabTitle } from "../app/title.ts";
import { dotted } from "../app/words.ts";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import { IconButton } from "../ui/Button.tsx";
import { type Hand, knownTrump } from "./hand.ts";
import { type Pad, usePad } from "./usePad.ts";
import { cardCount, nameOf } from "./words.ts";

interface Props {
  onMenu: () => void;
  /** The button at its end. */
  children: ComponentChildren;
}

function titleOf({ game: { game, hands }, hand, correcting, isEarlier }: Pad): string {
  if (!hand) return isEarlier ? say("Correct game {game}", { game }) : say("Final scores");
  if (!correcting) return say("Hand {hand} of {hands}", { hand: hand.number, hands: hands.length });
  return say("Correct hand {number}", hand);
}

function Deal({ hand: { cards, decks, dealer, doubled } }: { hand: Hand }) {
  const { game, isEarlier } = usePad();
  const rest = dotted(
    decks > 1 && sayCount("{count} deck", "{count} decks", decks),
    isEarlier ? say("Game {game}", game) : say("{name} deals", { name: nameOf(game, dealer) }),
  );
  return (
    <p class="pad-deal">
      <b>{dotted(cardCount(cards), doubled && say("Double"))}</b> · {rest}
    </p>
  );
}

export function PadHeader({ onMenu, children }: Props) {
  const pad = usePad();
  const { hand } = pad;
  const title = titleOf(pad);
  useTabTitle(title);
  return (
    <header class="pad-header">
      <IconButton icon="menu" label={say("Menu")} onClick={onMenu} />
      <div>
        <h1>{title}</h1>
        {hand && <Deal hand={hand} />}
      </div>
      {hand && knownTrump(hand) !== "turned" && (
        <p class="pad-trump">
          {say("Trump")} <TrumpMark suit={knownTrump(hand)} />
        </p>
      )}
      {children}
    </header>
  );
}
