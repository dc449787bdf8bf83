import { say } from "../app/messages.ts";
import { remembered } from "../app/remembered.ts";
import type { Hand } from "./hand.ts";
import { usePad } from "./usePad.ts";
import { nameOf } from "./words.ts";

/** A group that wagers does so every evening, and the others need the room for names. */
const wagering = remembered("pad-wagering", false);

/** Whether each player's line has a key for a wager. */
export const useWagering = (): boolean => usePad().view.keeper && wagering.value;

export function WagersSwitch() {
  return (
    <button
      type="button"
      class="pad-wager"
      aria-label={say("Wagers")}
      title={say("Wagers")}
      aria-pressed={wagering.value}
      onClick={() => wagering.value = !wagering.value}
    >
      <span>×2</span>
    </button>
  );
}

export function WagerKey({ hand, player }: { hand: Hand; player: number }) {
  const { game, write } = usePad();
  const on = hand.wagers.includes(player);
  return (
    <button
      type="button"
      class="pad-wager"
      aria-label={say("{name} wagers double", { name: nameOf(game, player) })}
      aria-pressed={on}
      onClick={() => write({ what: "wagers", hand: hand.number, player, on: !on })}
    >
      <span>×2</span>
    </button>
  );
}
