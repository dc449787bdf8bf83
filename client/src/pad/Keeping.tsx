import { useLocation } from "preact-iso";
import { useRef, useState } from "preact/hooks";
import { useReturn } from "../app/history.ts";
import { Bidding } from "./Bidding.tsx";
import { type Hand, nextBidder } from "./entries.ts";
import { Tricks } from "./Tricks.tsx";
import { useDraft } from "./useDraft.ts";
import { padPath, usePad } from "./usePad.ts";

function OneHand({ hand, lastTapped }: { hand: Hand; lastTapped: { current: string } }) {
  const { view } = usePad();
  const { query } = useLocation();
  const returnTo = useReturn();
  const draft = useDraft(hand);
  const [rebidding, setRebidding] = useState(false);
  const bidding = rebidding || nextBidder(hand) !== undefined;
  const step = `${hand.number} ${bidding}`;

  // The second half of a double tap must not press whatever the first half brought up.
  function guard(event: MouseEvent) {
    if (event.detail > 1 && lastTapped.current !== step) event.stopPropagation();
    lastTapped.current = step;
  }

  return (
    <div class="pad-hand" onClickCapture={guard}>
      {bidding ? <Bidding draft={draft} onDone={() => setRebidding(false)} /> : (
        <Tricks
          draft={draft}
          onChangeBid={() => setRebidding(true)}
          onWritten={() => query.hand && returnTo(padPath(view.id))}
        />
      )}
    </div>
  );
}

/** A hand as its keeper writes or corrects it. */
export function Keeping({ hand }: { hand: Hand }) {
  return <OneHand key={hand.number} hand={hand} lastTapped={useRef("")} />;
}
