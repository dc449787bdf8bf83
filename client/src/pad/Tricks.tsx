import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { rescueFocus } from "../app/focus.ts";
import { say } from "../app/messages.ts";
import { remembered } from "../app/remembered.ts";
import { dotted } from "../app/words.ts";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import { Button } from "../ui/Button.tsx";
import { Dock } from "./Dock.tsx";
import { type Hand, leftOut, miscount, problemWith, sum, tricksSoFar, workedOut, wrongSum } from "./hand.ts";
import { Keypad } from "./Keypad.tsx";
import { LatestEntry } from "./LatestEntry.tsx";
import { Players } from "./Players.tsx";
import { scoring, taking, ticking } from "./taps.ts";
import { usePad } from "./usePad.ts";
import { bidsSoFar, knockOn, nameOf } from "./words.ts";

/** Whether the tricks are being counted. Undoing a hand's result leads back to its count. */
function useCounting(hand: Hand): [boolean, (counting: boolean) => void] {
  const { view, game, correcting } = usePad();
  const inCorrection = useState(false);
  const counted = useMemo(() => remembered("pad-counting", ""), []);
  const name = `${view.id} ${game.game} ${hand.number}`;
  return correcting ? inCorrection : [counted.value === name, (on) => counted.value = on ? name : ""];
}

interface Props {
  hand: Hand;
  onChangeBid: () => void;
  onChangeSuit: () => void;
}

/** Takes a hand's result: a tap for each bid made, and the tricks of the others where they are wanted. */
export function Tricks({ hand, onChangeBid, onChangeSuit }: Props) {
  const { game, correcting, write, finishHand } = usePad();
  const took = tricksSoFar(hand);
  const [counting, setCounting] = useCounting(hand);
  const [picked, setPicked] = useState<number>();
  const unknown = leftOut(hand, took);
  const asked = counting ? picked ?? unknown[0] : undefined;
  const lacking = hand.misses_vary && unknown.length > 1;
  // In a count the last player has what is left, even if that makes their bid.
  const last = workedOut(hand, took);
  const result = counting && last?.made ? { ...took, [last.player]: last.taken } : took;
  // A correction that does not add up would take the hand out of every total, so only insisting saves it.
  const unsaveable = correcting && !lacking ? problemWith(hand, result) : null;
  const problem = unsaveable ?? (hand.tally ? wrongSum(hand, took) : hand.problem) ??
    (correcting && knockOn(game, correcting, hand));
  const hasKeypad = asked !== undefined;
  useLayoutEffect(() => rescueFocus(document.querySelector<HTMLElement>(".pad-player")), [hasKeypad]);

  const tick = (player: number) => write(ticking(hand, player));
  const finish = () => finishHand(scoring(hand, result, false));
  const insist = () =>
    problemWith(hand, result, true) ? setCounting(true) : finishHand(scoring(hand, result, true));
  const warned = correcting ? !lacking : hand.problem && !hand.tally;
  // It is well away from the button that led to the warning.
  const anyway = warned && miscount(hand, result) && (
    <Button kind="outline" onClick={insist}>{say("Score it anyway")}</Button>
  );

  function enter(player: number, taken: number) {
    write(taking(hand, player, taken));
    setPicked(undefined);
  }

  function writeLabel(): string {
    if (correcting) return say("Save hand {hand}", { hand: hand.number });
    const nobody = unknown.length === hand.order.length && !lacking;
    return nobody ? say("Nobody made it") : say("Score hand {hand}", { hand: hand.number });
  }

  function counter() {
    const title = asked === undefined
      ? say("Tap a line to change it")
      : say("{name} took", { name: nameOf(game, asked) });
    const counted = say("{tricks} of {cards} counted", { tricks: sum(took), cards: hand.cards });
    return (
      <Dock title={title} detail={counted} problem={problem}>
        {anyway}
        {asked !== undefined && (
          <Keypad
            label={title}
            most={hand.cards}
            onChoose={(taken) => enter(asked, taken)}
          />
        )}
        <div class="pad-actions">
          <Button kind="outline" onClick={() => setCounting(false)}>{say("Back")}</Button>
          {writeButton}
        </div>
      </Dock>
    );
  }

  function ticker() {
    const leads = !correcting && say("{name} leads", { name: nameOf(game, hand.leader) });
    return (
      <Dock title={say("Tap who made their bid")} detail={dotted(bidsSoFar(hand), leads)} problem={problem}>
        {anyway}
        <div class="pad-actions">
          {hand.needs_suit && (
            <Button kind="outline" label={say("Change the trump")} onClick={onChangeSuit}>
              <TrumpMark suit={hand.turned} />
            </Button>
          )}
          <Button kind="outline" onClick={onChangeBid}>{say("Change a bid")}</Button>
          <Button
            kind="outline"
            onClick={() =>
              setCounting(true)}
          >
            {say("Count tricks")}
          </Button>
        </div>
        {lacking
          ? (
            <Button
              kind="main"
              onClick={() => setCounting(true)}
            >
              {say("Next: the misses")}
            </Button>
          )
          : writeButton}
      </Dock>
    );
  }

  const writeButton = (
    <Button kind="main" disabled={lacking || unsaveable !== null} onClick={finish}>{writeLabel()}</Button>
  );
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
      {counting ? counter() : ticker()}
    </>
  );
}
