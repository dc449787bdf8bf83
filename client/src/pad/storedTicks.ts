import { useEffect } from "preact/hooks";
import { remembered } from "../app/remembered.ts";
import { type ByPlayer, type Hand, nextBidder, tricksSoFar } from "./hand.ts";
import { taking } from "./taps.ts";
import { usePad } from "./usePad.ts";

/** Release 0.3.0 kept a hand's ticks in the browser. Any that are still there become an entry. */
export function useStoredTicks(hand: Hand): void {
  const { view, game, write } = usePad();
  useEffect(() => {
    const stored = remembered<ByPlayer | null>(`pad-tricks-${view.id}-${game.game}-${hand.number}`, null);
    const ticks = stored.value;
    stored.value = null;
    if (!ticks || hand.scored || nextBidder(hand) !== undefined) return;
    const changed = hand.order.filter((player) => ticks[player] !== tricksSoFar(hand)[player]);
    if (changed.length) write(...changed.map((player) => taking(hand, player, ticks[player] ?? null)));
  }, []);
}
