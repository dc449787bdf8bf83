import { useLayoutEffect, useState } from "preact/hooks";
import { rescueFocus } from "../app/focus.ts";
import { Button } from "../ui/Button.tsx";
import { Dock } from "./Dock.tsx";
import { completed, nameOf, sum } from "./entries.ts";
import { Keypad } from "./Keypad.tsx";
import { LatestEntry } from "./LatestEntry.tsx";
import { Players } from "./Players.tsx";
import type { Draft } from "./useDraft.ts";
import { usePad } from "./usePad.ts";
import { bidsSoFar } from "./words.ts";

interface Props {
  draft: Draft;
  onChangeBid: () => void;
  onWritten: () => void;
}

/** Takes a hand's result: a tap for each bid made, and the tricks of the others where they are wanted. */
export function Tricks({ draft, onChangeBid, onWritten }: Props) {
  const { view } = usePad();
  const { hand, took, problem } = draft;
  const [counting, setCounting] = useState(false);
  const [picked, setPicked] = useState<number>();
  const unknown = hand.order.filter((player) => !(player in took));
  const asked = counting ? picked ?? unknown[0] : undefined;
  // A lone miss follows from the rest.
  const lacking = view.misses_vary && unknown.length > 1;
  useLayoutEffect(() => rescueFocus(document.querySelector<HTMLElement>(".pad-player")), [
    asked === undefined,
  ]);

  function tick(player: number) {
    draft.take(player, took[player] === hand.bids[player] ? undefined : hand.bids[player]);
  }

  function enter(player: number, taken: number) {
    draft.take(player, taken);
    setPicked(undefined);
  }

  function write() {
    // In a count the last player has what is left, even if that makes their bid.
    draft.write(counting ? completed(hand, took) : took);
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
    : `${hand.scored ? "Save" : "Score"} hand ${hand.number}`;
  return (
    <>
      <Players
        hand={hand}
        took={took}
        asked={asked}
        ticking={!counting}
        onTap={counting ? setPicked : tick}
      />
      <LatestEntry draft={draft} />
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
