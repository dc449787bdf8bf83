import { useState } from "preact/hooks";
import { say } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Dock } from "./Dock.tsx";
import { type Hand, nextBidder } from "./hand.ts";
import { Keypad } from "./Keypad.tsx";
import { LatestEntry } from "./LatestEntry.tsx";
import { Players } from "./Players.tsx";
import { bidding } from "./taps.ts";
import { usePad } from "./usePad.ts";
import { bidsSoFar, hookReason, nameOf } from "./words.ts";

/** Takes each bid in turn, or any player's whose line is tapped. `onDone` follows every bid. */
export function Bidding({ hand, onDone }: { hand: Hand; onDone: () => void }) {
  const { game, write } = usePad();
  const [picked, setPicked] = useState<number>();
  const player = hand.order.find((player) => player === picked) ?? nextBidder(hand);
  // A bid that was made at the table stands, even if nobody noticed that it broke the hook.
  const barred = player === hand.order.at(-1) && !(player! in hand.bids) ? hand.barred_bid : null;

  function bid(player: number, bid: number) {
    write(...bidding(hand, player, bid));
    setPicked(undefined);
    onDone();
  }

  const title = player === undefined
    ? say("Tap whose bid to change")
    : say("{name} bids", { name: nameOf(game, player) });
  return (
    <>
      <Players hand={hand} asked={player} onTap={setPicked} />
      <LatestEntry />
      <Dock title={title} detail={bidsSoFar(hand)} problem={barred === null ? null : hookReason(hand)}>
        {player === undefined
          ? <Button onClick={onDone}>{say("Leave the bids as they are")}</Button>
          : (
            <Keypad
              label={title}
              most={hand.cards}
              barred={barred}
              onChoose={(tricks) => bid(player, tricks)}
            />
          )}
      </Dock>
    </>
  );
}
