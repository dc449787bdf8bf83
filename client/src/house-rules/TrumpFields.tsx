import { useState } from "preact/hooks";
import type { Rules } from "../api/types.ts";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import { Choice, type Option } from "../ui/Choice.tsx";
import { RuledOut } from "./RuledOut.tsx";
import type { FieldProps } from "./rules.ts";
import "./TrumpFields.css";

const USUAL_ROTATION = "SHDCN";
const LONGEST_ROTATION = 20;

const TRUMPS: Option<string>[] = [
  { value: "turned", label: "Turn up a card", detail: "The 9 of hearts is turned: hearts are trump" },
  { value: USUAL_ROTATION, label: "A rotation", detail: "Spades in hand 1, hearts in hand 2, or any order" },
  { value: "S", label: "Always spades", detail: "The 2 of spades beats the ace of hearts" },
  { value: "N", label: "No trump", detail: "The highest card of the suit led always wins" },
];

const PLAYS: Option<Rules["play"]>[] = [
  { value: "free", label: "Trump when you like", detail: "Can’t follow suit? Play any card" },
  {
    value: "break-trump",
    label: "Trump must be broken",
    detail: "No leading a trump until one is played, unless you hold nothing else",
  },
  { value: "must-trump", label: "Must trump", detail: "Can’t follow suit? Play a trump if you have one" },
];

const suitFor = (letter: string) => letter === "N" ? null : letter;

function Rotation({ order, onChange }: { order: string; onChange: (order: string) => void }) {
  return (
    <fieldset class="rotation stack">
      <legend class="muted">The order, which then repeats. Tap one to take it out.</legend>
      <ol class="row">
        {[...order].map((letter, place) => (
          <li key={place}>
            <button
              type="button"
              disabled={order.length === 1}
              onClick={() => onChange(order.slice(0, place) + order.slice(place + 1))}
            >
              <span class="visually-hidden">Take out</span> <TrumpMark suit={suitFor(letter)} /> {place + 1}
            </button>
          </li>
        ))}
      </ol>
      <div class="row rotation-spares">
        {[...USUAL_ROTATION].map((letter) => (
          <button
            key={letter}
            type="button"
            disabled={order.length === LONGEST_ROTATION}
            onClick={() => onChange(order + letter)}
          >
            Add <TrumpMark suit={suitFor(letter)} />
          </button>
        ))}
      </div>
    </fieldset>
  );
}

export function TrumpFields({ rules: { trump, play }, change }: FieldProps) {
  // A rotation cut down to spades alone is "always spades", but its editor must stay open.
  const [edited, setEdited] = useState<string | null>(null);
  const rotating = trump === edited || !["turned", "S", "N"].includes(trump);

  function choose(trump: string, inEditor = false) {
    setEdited(inEditor ? trump : null);
    change({ trump });
  }

  return (
    <>
      <Choice
        list
        legend="Trump"
        options={TRUMPS}
        value={rotating ? USUAL_ROTATION : trump}
        onChange={choose}
      />
      {rotating && <Rotation order={trump} onChange={(order) => choose(order, true)} />}
      {trump === "N"
        ? <RuledOut legend="Playing trumps">With no trump there is nothing to choose.</RuledOut>
        : (
          <Choice
            list
            legend="Playing trumps"
            options={PLAYS}
            value={play}
            onChange={(play) => change({ play })}
          />
        )}
    </>
  );
}
