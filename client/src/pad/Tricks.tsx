import { useLayoutEffect, useState } from "preact/hooks";
import { rescueFocus } from "../app/focus.ts";
import { remembered } from "../app/remembered.ts";
import { Button } from "../ui/Button.tsx";
import { Dock } from "./Dock.tsx";
import { type ByPlayer, type Hand, nameOf, sum } from "./entries.ts";
import { Keypad } from "./Keypad.tsx";
import { LatestEntry } from "./LatestEntry.tsx";
import { Players } from "./Players.tsx";
import { usePad } from "./usePad.ts";
import { bidsSoFar } from "./words.ts";

/** Taps towards a result that is not yet written. They outlast a reload, and a look at another hand. */
const drafts = remembered<{ game?: string; hands: Record<number, ByPlayer | undefined> }>("pad-drafts", {
  hands: {},
});

function useDraft({ number, result, scored }: Hand): [ByPlayer, (took?: ByPlayer) => void] {
  const { view } = usePad();
  // A correction that is abandoned must not come back looking as if it were on the sheet.
  const [correction, setCorrection] = useState<ByPlayer>();
  if (scored) return [correction ?? result!, setCorrection];
  const game = `${view.id}/${view.game}`;
  const hands = drafts.value.game === game ? drafts.value.hands : {};
  return [
    hands[number] ?? result ?? {},
    (took) => drafts.value = { game, hands: { ...hands, [number]: took } },
  ];
}

interface Props {
  hand: Hand;
  onChangeBid: () => void;
  onWritten: () => void;
}

/** Takes a hand's result: a tap for each bid made, and the tricks of the others where they are wanted. */
export function Tricks({ hand, onChangeBid, onWritten }: Props) {
  const { view, outbox } = usePad();
  const [took, setTook] = useDraft(hand);
  const [counting, setCounting] = useState(false);
  const [picked, setPicked] = useState<number>();
  const unknown = hand.order.filter((player) => !(player in took));
  const asked = counting ? picked ?? unknown[0] : undefined;
  // A lone miss follows from the rest.
  const lacking = view.misses_vary && unknown.length > 1;
  const problem = JSON.stringify(took) === JSON.stringify(hand.result) ? hand.problem : null;
  useLayoutEffect(() => rescueFocus(document.querySelector<HTMLElement>(".pad-player")), [
    asked === undefined,
  ]);

  function tick(player: number) {
    const { [player]: taken, ...others } = took;
    setTook(taken === hand.bids[player] ? others : { ...others, [player]: hand.bids[player] });
  }

  function enter(player: number, taken: number) {
    setTook({ ...took, [player]: taken });
    setPicked(undefined);
  }

  function write() {
    const known = hand.order.flatMap((player) => player in took ? [{ player, taken: took[player]! }] : []);
    const tricks = known.map(({ player, taken }) => `${nameOf(view, player)} took ${taken}`).join(", ");
    const words = `Hand ${hand.number}: ${tricks || "everyone missed"}`;
    outbox.add(view.game, { what: "result", hand: hand.number, took: known }, words);
    setTook(undefined);
    onWritten();
  }

  const counted = `${sum(took)} of ${hand.cards} counted`;
  const title = asked !== undefined
    ? `${nameOf(view, asked)} took`
    : counting
    ? "Tap a line to change it"
    : "Tap who made their bid";
  const score = unknown.length === hand.order.length && !lacking
    ? "Nobody made it"
    : `Score hand ${hand.number}`;
  return (
    <>
      <Players
        hand={hand}
        took={took}
        asked={asked}
        ticking={!counting}
        onTap={counting ? setPicked : tick}
      />
      <LatestEntry />
      <Dock title={title} detail={counting ? counted : bidsSoFar(hand)} problem={problem}>
        {asked !== undefined && (
          <Keypad
            label={title}
            most={hand.cards}
            onChoose={(taken) => enter(asked, taken)}
          />
        )}
        {counting
          ? (
            <div class="pad-actions">
              <Button kind="outline" onClick={() => setCounting(false)}>Back</Button>
              <Button kind="main" disabled={lacking} onClick={write}>{score}</Button>
            </div>
          )
          : (
            <>
              <div class="pad-actions">
                <Button kind="outline" onClick={onChangeBid}>Change a bid</Button>
                <Button kind="outline" onClick={() => setCounting(true)}>Count tricks</Button>
              </div>
              <Button kind="main" onClick={lacking ? () => setCounting(true) : write}>
                {lacking ? "Next: the misses" : score}
              </Button>
            </>
          )}
      </Dock>
    </>
  );
}
