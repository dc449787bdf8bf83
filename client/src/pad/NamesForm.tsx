import { useRef } from "preact/hooks";
import { say } from "../app/messages.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import "./NamesForm.css";

export const FEWEST_PLAYERS = 2;
const MOST_PLAYERS = 12;

interface Props {
  names: string[];
  /** Names that can be picked with a tap. */
  roster?: string[];
  onChange: (names: string[]) => void;
}

function Roster({ names: lines, roster = [], onChange }: Props) {
  const names = lines.filter((name) => name.trim());
  return (
    <div class="names-roster row">
      {roster.map((name) => {
        const picked = names.includes(name);
        return (
          <Button
            key={name}
            pressed={picked}
            disabled={!picked && names.length >= MOST_PLAYERS}
            onClick={() => onChange(picked ? names.filter((other) => other !== name) : [...names, name])}
          >
            <bdi>{name}</bdi>
          </Button>
        );
      })}
    </div>
  );
}

/** Ruled lines for the names. There is always one more to write on, until the table is full. */
export function NamesForm({ names, roster, onChange }: Props) {
  const list = useRef<HTMLOListElement>(null);
  const length = Math.min(Math.max(names.findLastIndex(Boolean) + 2, FEWEST_PLAYERS + 1), MOST_PLAYERS);
  const lines = Array.from({ length }, (_, seat) => names[seat] ?? "");

  function moveOn({ key, currentTarget }: KeyboardEvent, seat: number) {
    if (key !== "Enter") return;
    const next = list.current!.querySelectorAll("input")[seat + 1];
    if (next) next.focus();
    else (currentTarget as HTMLElement).blur();
  }

  return (
    <fieldset class="names">
      <legend>
        {say("Who is playing?")}{" "}
        <span class="muted">
          {roster
            ? say("Tap everyone in order, going clockwise. A name that you type joins the roster.")
            : say("For a game with real cards. Name everyone in order, going clockwise.")}
        </span>
      </legend>
      {roster && <Roster names={names} roster={roster} onChange={onChange} />}
      <ol ref={list} class="panel">
        {lines.map((name, seat) => (
          <li key={seat}>
            <input
              type="text"
              dir="auto"
              aria-label={say("Player {number}", { number: seat + 1 })}
              placeholder={seat < FEWEST_PLAYERS ? say("Name") : say("Anyone else?")}
              maxLength={40}
              autocomplete="off"
              autocapitalize="words"
              enterkeyhint="next"
              value={name}
              onInput={(event) => onChange(lines.with(seat, event.currentTarget.value))}
              onKeyDown={(event) => moveOn(event, seat)}
            />
            {name && (
              <IconButton
                icon="close"
                label={say("Take off {name}", { name })}
                onClick={() => onChange(lines.toSpliced(seat, 1))}
              />
            )}
          </li>
        ))}
      </ol>
    </fieldset>
  );
}
