/** Changes to who plays. */

import { useState } from "preact/hooks";
import type { ColumnInfo } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { score } from "../app/words.ts";
import { Select } from "../ui/Select.tsx";
import { TextField } from "../ui/TextField.tsx";
import { ChangeForm, type ChangeProps } from "./ChangeForm.tsx";
import type { Hand } from "./hand.ts";
import { readPoints } from "./points.ts";
import { firstUnbegun, type Game } from "./game.ts";
import { usePad } from "./usePad.ts";

const NAME = { autocapitalize: "words", maxLength: 40 } as const;

const asOptions = (players: ColumnInfo[]) => players.map(({ key, name }) => ({ value: key, label: name }));

function hereFor({ columns }: Game, { order, sitting_out }: Hand): ColumnInfo[] {
  return columns.filter(({ key }) => order.includes(key) || sitting_out.includes(key));
}

/** The first hand in which nothing is written, and who is here for it. It stays put while a form is open. */
function useNextHand(): { hand: number; players: ColumnInfo[] } {
  const { game } = usePad();
  const [next] = useState(game.hands[firstUnbegun(game) - 1]);
  return { hand: next.number, players: hereFor(game, next) };
}

export function Joining({ onDone }: ChangeProps) {
  const { hand, players } = useNextHand();
  const totals = players.map(({ total }) => total);
  const [least, most] = [Math.min(...totals), Math.max(...totals)];
  const [name, setName] = useState("");
  const [after, setAfter] = useState(players.at(-1)!.key);
  const [start, setStart] = useState(String(least));
  const points = readPoints(start);
  const entry = points === null
    ? say("The starting score must be a whole number of up to four digits.")
    : { what: "joins" as const, hand, name, after, score: points };
  return (
    <ChangeForm action={say("Join from hand {hand}", { hand })} entry={entry} onDone={onDone}>
      <TextField label={say("Name")} {...NAME} value={name} onInput={setName} />
      <Select
        label={say("Sits on the left of")}
        options={asOptions(players)}
        value={after}
        onChange={setAfter}
      />
      <TextField
        label={say("Starting score")}
        detail={say("The others have from {least} to {most}.", { least: score(least), most: score(most) })}
        value={start}
        onInput={setStart}
      />
      <p class="muted">
        {say("If you play with one deck and it no longer goes round, the largest hands shrink.")}
      </p>
    </ChangeForm>
  );
}

export function Leaving({ onDone }: ChangeProps) {
  const { hand, players } = useNextHand();
  const [player, setPlayer] = useState(players[0].key);
  const action = say("Leave before hand {hand}", { hand });
  return (
    <ChangeForm action={action} entry={{ what: "leaves", hand, player }} onDone={onDone}>
      <Select label={say("Who leaves")} options={asOptions(players)} value={player} onChange={setPlayer} />
      <p class="muted">{say("Their column stays on the sheet, but takes no place at the end.")}</p>
    </ChangeForm>
  );
}

export function SittingOut({ onDone }: ChangeProps) {
  const { game } = usePad();
  const toCome = game.hands.filter(({ result }) => !result);
  const [hand, setHand] = useState(toCome[0].number);
  const { sitting_out } = game.hands[hand - 1];
  const players = hereFor(game, game.hands[hand - 1]);
  const [chosen, setPlayer] = useState(sitting_out[0]);
  const { key: player } = players.find(({ key }) => key === chosen) ?? players[0];
  const out = !sitting_out.includes(player);
  const action = out
    ? say("Sit out hand {hand}", { hand })
    : say("Deal them back into hand {hand}", { hand });
  const hands = toCome.map(({ number: hand }) => ({ value: hand, label: say("Hand {hand}", { hand }) }));
  return (
    <ChangeForm action={action} entry={{ what: "sits-out", hand, player, out }} onDone={onDone}>
      <Select label={say("Who sits out")} options={asOptions(players)} value={player} onChange={setPlayer} />
      <Select label={say("Which hand")} options={hands} value={hand} onChange={setHand} />
      <p class="muted">{say("They score nothing in it, and keep their column and their total.")}</p>
    </ChangeForm>
  );
}

export function Renaming({ onDone }: ChangeProps) {
  const { columns } = usePad().game;
  const [player, setPlayer] = useState(columns[0].key);
  const [name, setName] = useState("");
  return (
    <ChangeForm action={say("Rename")} entry={{ what: "renames", player, name }} onDone={onDone}>
      <Select label={say("Player")} options={asOptions(columns)} value={player} onChange={setPlayer} />
      <TextField label={say("New name")} {...NAME} value={name} onInput={setName} />
    </ChangeForm>
  );
}

export function Dealing({ onDone }: ChangeProps) {
  const { columns, current, hands } = usePad().game;
  const { number: hand, order, dealer } = current ?? hands.at(-1)!;
  const [player, setPlayer] = useState(dealer);
  const players = asOptions(columns.filter(({ key }) => order.includes(key)));
  return (
    <ChangeForm action={say("Change the dealer")} entry={{ what: "deals", hand, player }} onDone={onDone}>
      <Select
        label={say("Who deals hand {hand}", { hand })}
        options={players}
        value={player}
        onChange={setPlayer}
      />
      <p class="muted">{say("After that the deal passes to their left.")}</p>
    </ChangeForm>
  );
}
