/** Changes to who plays and for how long. The server replans the hands, so they need a connection. */

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ColumnInfo } from "../api/types.ts";
import { count, score } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Select } from "../ui/Select.tsx";
import { TextField } from "../ui/TextField.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { numbered, type Unnumbered } from "./entries.ts";
import { write } from "./outbox.ts";
import { usePad } from "./usePad.ts";

export interface ChangeProps {
  onDone: () => void;
}

interface FormProps extends ChangeProps {
  action: string;
  /** What to write, or what is wrong with what was typed. */
  entry: Unnumbered | string;
  children: ComponentChildren;
}

function ChangeForm({ action, entry, onDone, children }: FormProps) {
  const { live, view } = usePad();
  const [submit, error] = useSubmit(async () => {
    if (typeof entry === "string") throw new Error(entry);
    await write(live, view.id, view.game, [numbered(entry)]);
    onDone();
  });
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      {error && <p class="pad-error" role="alert">{error}</p>}
      <Button kind="main" submit>{action}</Button>
    </form>
  );
}

/** The first hand in which nothing is written, and who is to play it. */
function useNextHand(): { hand: number; players: ColumnInfo[] } {
  const { hands, view } = usePad();
  const hand = hands.findLastIndex(({ bids }) => Object.keys(bids).length) + 2;
  const { order } = hands[hand - 1] ?? hands.at(-1)!;
  return { hand, players: view.columns.filter(({ key }) => order.includes(key)) };
}

const asOptions = (players: ColumnInfo[]) => players.map(({ key, name }) => ({ value: key, label: name }));

export function Joining({ onDone }: ChangeProps) {
  const { hand, players } = useNextHand();
  const totals = players.map(({ total }) => total);
  const [name, setName] = useState("");
  const [after, setAfter] = useState(players.at(-1)!.key);
  const [start, setStart] = useState(String(Math.min(...totals)));
  const points = Number(start.replace("−", "-"));
  const entry = Number.isInteger(points) && Math.abs(points) < 10_000
    ? { what: "joins" as const, hand, name, after, score: points }
    : "The starting score must be a whole number of up to four digits.";
  return (
    <ChangeForm action={`Join from hand ${hand}`} entry={entry} onDone={onDone}>
      <TextField label="Name" autocapitalize="words" maxLength={40} value={name} onInput={setName} />
      <Select label="Sits on the left of" options={asOptions(players)} value={after} onChange={setAfter} />
      <TextField
        label="Starting score"
        detail={`The others have from ${score(Math.min(...totals))} to ${score(Math.max(...totals))}.`}
        value={start}
        onInput={setStart}
      />
      <p class="muted">If the deck no longer goes round, the largest hands shrink to fit.</p>
    </ChangeForm>
  );
}

export function Leaving({ onDone }: ChangeProps) {
  const { hand, players } = useNextHand();
  const [player, setPlayer] = useState(players[0].key);
  return (
    <ChangeForm action={`Leave before hand ${hand}`} entry={{ what: "leaves", hand, player }} onDone={onDone}>
      <Select label="Who leaves" options={asOptions(players)} value={player} onChange={setPlayer} />
      <p class="muted">Their column stays on the sheet, but takes no place at the end.</p>
    </ChangeForm>
  );
}

export function Renaming({ onDone }: ChangeProps) {
  const { columns } = usePad().view;
  const [player, setPlayer] = useState(columns[0].key);
  const [name, setName] = useState("");
  return (
    <ChangeForm action="Rename" entry={{ what: "renames", player, name }} onDone={onDone}>
      <Select label="Player" options={asOptions(columns)} value={player} onChange={setPlayer} />
      <TextField label="New name" autocapitalize="words" maxLength={40} value={name} onInput={setName} />
    </ChangeForm>
  );
}

export function Dealing({ onDone }: ChangeProps) {
  const { view, current, hands } = usePad();
  const { number: hand, order } = current ?? hands.at(-1)!;
  const [player, setPlayer] = useState(order.at(-1)!);
  const players = view.columns.filter(({ key }) => order.includes(key));
  return (
    <ChangeForm action="Change the dealer" entry={{ what: "deals", hand, player }} onDone={onDone}>
      <Select
        label={`Who deals hand ${hand}`}
        options={asOptions(players)}
        value={player}
        onChange={setPlayer}
      />
      <p class="muted">After that the deal passes to their left.</p>
    </ChangeForm>
  );
}

export function Shortening({ onDone }: ChangeProps) {
  const { view, hands } = usePad();
  const played = hands.findLastIndex(({ result }) => result) + 1;
  const [hand, setHand] = useState(Math.max(played, 1));
  const options = Array.from({ length: view.planned_hands }, (_, earlier) => earlier + 1)
    .filter((last) => last >= played)
    .map((last) => ({
      value: last,
      label: `Hand ${last}: ${last === played ? "stop now" : `${count(last - played, "hand")} to go`}`,
    }));
  return (
    <ChangeForm action={`End with hand ${hand}`} entry={{ what: "shortens", hand }} onDone={onDone}>
      <Select label="The last hand" options={options} value={hand} onChange={setHand} />
    </ChangeForm>
  );
}
