import { useState } from "preact/hooks";
import { Bidding } from "./Bidding.tsx";
import { type Hand, nextBidder } from "./hand.ts";
import { useStoredTicks } from "./storedTicks.ts";
import { Tricks } from "./Tricks.tsx";
import { Turning } from "./Turning.tsx";

/** A hand as its keeper writes or corrects it. */
export function Keeping({ hand }: { hand: Hand }) {
  const [rebidding, setRebidding] = useState(false);
  const [turning, setTurning] = useState(false);
  useStoredTicks(hand);
  return (
    <div class="pad-hand">
      {hand.needs_suit && (turning || !hand.turned)
        ? <Turning hand={hand} onDone={() => setTurning(false)} />
        : rebidding || nextBidder(hand) !== undefined
        ? <Bidding hand={hand} onDone={() => setRebidding(false)} />
        : <Tricks hand={hand} onChangeBid={() => setRebidding(true)} onChangeSuit={() => setTurning(true)} />}
    </div>
  );
}
