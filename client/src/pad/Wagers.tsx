import { say } from "../app/messages.ts";
import { remembered } from "../app/remembered.ts";
import type { Hand } from "./hand.ts";
import { usePad } from "./usePad.ts";
import { nameOf } from "./words.ts";

/** A group that wagers does so every evening, and the others need the room for names. */
const wagering = remembered("pad-wagering", false);

/** Whether each player's line has a key for a wager. */
export const useWagering = (): boolean => usePad().view.keeper && wagering.value;

function DoubleKey({ label, on, onChange }: { label: string; on: boolean; onChange: (on: boolean) => void }) {
  return (
    <button
      type="button"
      class="pad-wager"
      title={label}
      aria-pressed={on}
      onClick={() => onChange(!on)}
    >
      <span class="visually-hidden">{label}</span>
      <b aria-hidden="true">×2</b>
    </button>
  );
}

export function WagersSwitch() {
  return <DoubleKey label={say("Wagers")} on={wagering.value} onChange={(on) => wagering.value = on} />;
}

export function WagerKey({ hand, player }: { hand: Hand; player: number }) {
  const { game, write } = usePad();
  return (
    <DoubleKey
      label={say("{name} wagers double", { name: nameOf(game, player) })}
      on={hand.wagers.includes(player)}
      onChange={(on) => write({ what: "wagers", hand: hand.number, player, on })}
    />
  );
}
