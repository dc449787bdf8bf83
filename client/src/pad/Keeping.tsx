import { useState } from "preact/hooks";
import { Bidding } from "./Bidding.tsx";
import { type Hand, nextBidder } from "./hand.ts";
import { useStoredTicks } from "./storedTicks.ts";
import { Tricks } from "./Tricks.tsx";

/** A hand as its keeper writes or corrects it. */
export function Keeping({ hand }: { hand: Hand }) {
  const [rebidding, setRebidding] = useState(false);
  useStoredTicks(hand);
  return (
    <div class="pad-hand">
      {rebidding || nextBidder(hand) !== undefined
        ? <Bidding hand={hand} onDone={() => setRebidding(false)} />
        : <Tricks hand={hand} onChangeBid={() => setRebidding(true)} />}
    </div>
  );
}
