import { useLocation } from "preact-iso";
import { useRef, useState } from "preact/hooks";
import { Bidding } from "./Bidding.tsx";
import { type Hand, nextBidder } from "./entries.ts";
import { Tricks } from "./Tricks.tsx";
import { padPath, usePad } from "./usePad.ts";

/** A hand as its keeper writes or corrects it. */
export function Keeping({ hand }: { hand: Hand }) {
  const { view } = usePad();
  const { route } = useLocation();
  const [rebidding, setRebidding] = useState(false);
  const bidding = rebidding || nextBidder(hand) !== undefined;
  const step = `${hand.number} ${bidding}`;
  const lastTapped = useRef(step);

  // The second half of a double tap must not press whatever the first half brought up.
  function guard(event: MouseEvent) {
    if (event.detail > 1 && lastTapped.current !== step) event.stopPropagation();
    lastTapped.current = step;
  }

  return (
    <div class="pad-hand" onClickCapture={guard}>
      {bidding ? <Bidding key={hand.number} hand={hand} onDone={() => setRebidding(false)} /> : (
        <Tricks
          key={hand.number}
          hand={hand}
          onChangeBid={() => setRebidding(true)}
          onWritten={() => route(padPath(view.id), true)}
        />
      )}
    </div>
  );
}
