/** The list of seats, where a tap on one opens all that the viewer can do about it. */
import { useState } from "preact/hooks";
import type { TableView } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { LevelChoice } from "../setup/choices.tsx";
import { Button } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/Select.tsx";
import { Removed } from "./Removed.tsx";
import { SeatList } from "./SeatList.tsx";
import { type FriendsProps, type Occupant, occupants } from "./seats.ts";

interface Props extends FriendsProps {
  occupant: Occupant;
  onDone: () => void;
}

function label({ who, seat, name }: Occupant): string {
  return who === "open" ? say("Open seat {number}", { number: seat + 1 }) : isolated(name);
}

function title(view: TableView, occupant: Occupant): string {
  if (occupant.seat === view.seat) return say("Your seat");
  return occupant.who === "open" ? label(occupant) : say("{name}’s seat", { name: label(occupant) });
}

function Place({ view, send, occupant: { seat, name } }: Props) {
  const others = occupants(view).filter((other) => other.seat !== seat);
  const moveAfter = (chosen: string) => {
    const names = others.flatMap((other) => other.name === chosen ? [other.name, name] : [other.name]);
    return send("order", { names });
  };
  const options = others.map((other) => ({ value: other.name, label: label(other) }));
  const before = view.names.at(seat - 1)!;
  return <Select label={say("Plays after")} options={options} value={before} onChange={moveAfter} />;
}

function Strength({ send, occupant: { seat, level } }: Props) {
  return (
    <LevelChoice
      legend={say("The computer in this seat")}
      value={level}
      onChange={(level) => send("level", { seat, level })}
    />
  );
}

function Minding({ send, occupant: { seat, minded }, onDone }: Props) {
  return (
    <>
      <p>{say("A computer can mind this seat for a while. Its player takes it back whenever they like.")}</p>
      <Button onClick={() => send("mind", { seat, minded: !minded }).then(onDone)}>
        {minded ? say("Stop the computer minding it") : say("Let a computer mind it")}
      </Button>
    </>
  );
}

function afterRemoval({ phase }: TableView, name: string): string {
  if (phase === "lobby") return say("The seat becomes open.");
  return phase === "over"
    ? say("This result stands, but {name} won’t be in the next game.", { name })
    : say("A computer takes the cards and the score.");
}

function Removal({ view, send, occupant, onDone }: Props) {
  const name = isolated(occupant.sitter!);
  return (
    <ConfirmButton
      label={say("Remove from the table")}
      title={say("Remove {name}?", { name })}
      yes={say("Remove")}
      onConfirm={(attempt) =>
        send("unseat", { seat: occupant.seat, name: occupant.sitter }, attempt).then(onDone)}
    >
      {afterRemoval(view, name)}{" "}
      {say("{name} can’t join or watch again unless you let them back in.", { name })}
    </ConfirmButton>
  );
}

function controlsFor(view: TableView, { seat, sitter }: Occupant) {
  return [
    view.may_host && view.phase === "lobby" && Place,
    view.may_set_levels && sitter === null && Strength,
    view.may_mind.includes(seat) && Minding,
    view.may_remove.includes(seat) && Removal,
  ].filter((Control) => Control !== false);
}

export function SeatOptions({ view, send }: FriendsProps) {
  // By name, so that the dialog follows someone who is moved and never passes to their successor.
  const [chosen, setChosen] = useState<string | null>(null);
  const occupant = occupants(view).find(({ name }) => name === chosen);
  const controls = occupant ? controlsFor(view, occupant) : [];
  if (chosen !== null && !controls.length) setChosen(null);
  const close = () => setChosen(null);
  const opener = (other: Occupant) => controlsFor(view, other).length ? () => setChosen(other.name) : null;
  return (
    <>
      <SeatList view={view} onTap={opener} />
      <Removed view={view} send={send} />
      {occupant && controls.length > 0 && (
        <Dialog title={title(view, occupant)} onClose={close}>
          {controls.map((Control) => (
            <Control key={Control} view={view} send={send} occupant={occupant} onDone={close} />
          ))}
        </Dialog>
      )}
    </>
  );
}
