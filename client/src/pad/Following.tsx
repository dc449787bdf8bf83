import { Dock } from "./Dock.tsx";
import { type Hand, nameOf, nextBidder } from "./entries.ts";
import { Players } from "./Players.tsx";
import { usePad } from "./usePad.ts";
import { bidsSoFar, hookReason } from "./words.ts";

/** The hand being played, for those who only look. */
export function Following({ hand }: { hand: Hand }) {
  const { view } = usePad();
  const bidder = nextBidder(hand);
  const hooked = bidder === hand.order.at(-1) && hand.barred_bid !== null;
  return (
    <div class="pad-hand">
      <Players hand={hand} asked={bidder} />
      <Dock
        title={bidder === undefined ? `${nameOf(view, hand.order[0])} leads` : `${nameOf(view, bidder)} bids`}
        detail={bidsSoFar(hand)}
        problem={hooked ? hookReason(hand) : hand.problem}
      />
    </div>
  );
}
