import clsx from "clsx";
import { useId, useState } from "preact/hooks";
import type { ColumnInfo } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { dotted, isolated, signed } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/Select.tsx";
import { TextField } from "../ui/TextField.tsx";
import type { ByPlayer, Hand } from "./hand.ts";
import { MINUS, readPoints, SIGN } from "./points.ts";
import { usePad } from "./usePad.ts";
import { cardCount, nameOf } from "./words.ts";
import "./Adjusting.css";

const LONGEST_NOTE = 100;
const NOT_POINTS = say("Points are whole numbers of up to four digits.");

interface AmountProps {
  column: ColumnInfo;
  seat: number;
  typed: string;
  onInput: (typed: string) => void;
}

/** A phone's number keys have no minus, so the sign is a button. */
function Amount({ column: { name }, seat, typed, onInput }: AmountProps) {
  const id = useId();
  const negative = MINUS.test(typed);
  const digits = typed.replace(SIGN, "");

  function flip() {
    onInput(negative ? digits : `-${digits}`);
    document.getElementById(id)!.focus();
  }

  return (
    <li class={clsx(negative && "adjusting-negative")}>
      <Face seat={seat} name={name} />
      <label for={id}>
        <bdi>{name}</bdi>
      </label>
      <button
        type="button"
        aria-pressed={negative}
        aria-label={say("Take away from {name}", { name })}
        onClick={flip}
      >
        {negative ? "−" : "+"}
      </button>
      <input
        id={id}
        type="text"
        inputMode="numeric"
        autocomplete="off"
        placeholder="0"
        maxLength={6}
        aria-invalid={readPoints(typed) === null}
        value={digits}
        onInput={({ currentTarget: { value } }) =>
          onInput(negative && !SIGN.test(value) ? `-${value}` : value)}
      />
    </li>
  );
}

function Written({ hand }: { hand: Hand }) {
  const { game, write } = usePad();
  const adjusted = game.columns.filter(({ key }) => key in hand.adjustments);
  if (!adjusted.length) return null;
  return (
    <section class="adjusting">
      <h3>{say("Already in this hand")}</h3>
      <ul>
        {adjusted.map(({ key: player, name }) => (
          <li key={player}>
            <p>
              <b>{isolated(name)}</b> {dotted(
                ...hand.adjustments[player]!.map(({ points, note }) => `${signed(points)} ${isolated(note)}`),
              )}
            </p>
            <IconButton
              icon="bin"
              label={say("Remove {name}’s adjustments", { name: nameOf(game, player) })}
              onClick={() => write({ what: "unadjusts", hand: hand.number, player })}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

/** Gives or takes away points, for any number of players at once. */
export function Adjusting({ onClose }: { onClose: () => void }) {
  const { game, hand: onScreen, correcting, write } = usePad();
  const [number, setNumber] = useState(onScreen?.number ?? game.hands.length);
  const [typed, setTyped] = useState<ByPlayer<string>>({});
  const [note, setNote] = useState("");
  const hand = onScreen?.number === number ? onScreen : game.hands[number - 1];
  const here = [...hand.order, ...hand.sitting_out];
  const amounts = here.map((player) => ({ player, points: readPoints(typed[player] ?? "") }));
  const unreadable = amounts.some(({ points }) => points === null);
  const entries = amounts.flatMap(({ player, points }) =>
    points ? [{ what: "adjusts" as const, hand: number, player, points, note: note.trim() }] : []
  );
  const hands = game.hands.slice(0, Math.max(number, game.current?.number ?? Infinity)).map((each) => ({
    value: each.number,
    label: dotted(say("Hand {hand}", { hand: each.number }), cardCount(each.cards)),
  }));

  function save() {
    write(...entries);
    onClose();
  }

  const footer = (
    <>
      {unreadable && <p class="error" role="alert">{NOT_POINTS}</p>}
      <Button kind="main" disabled={unreadable || !entries.length} onClick={save}>
        {say("Write in hand {hand}", { hand: number })}
      </Button>
    </>
  );
  return (
    <Dialog title={say("Add or take away points")} footer={footer} onClose={onClose}>
      <div class="adjusting stack">
        {!correcting && (
          <Select label={say("In which hand")} options={hands} value={number} onChange={setNumber} />
        )}
        <ul>
          {game.columns.map((column, seat) =>
            here.includes(column.key) && (
              <Amount
                key={column.key}
                column={column}
                seat={seat}
                typed={typed[column.key] ?? ""}
                onInput={(points) => setTyped({ ...typed, [column.key]: points })}
              />
            )
          )}
        </ul>
        <TextField
          label={say("Note")}
          placeholder={say("A misdeal, a forfeit…")}
          maxLength={LONGEST_NOTE}
          value={note}
          onInput={setNote}
        />
      </div>
      <Written hand={hand} />
    </Dialog>
  );
}
