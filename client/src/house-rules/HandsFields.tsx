import { Refusal } from "../api/client.ts";
import { usePreview } from "../setup/usePreview.ts";
import { Choice, type Option } from "../ui/Choice.tsx";
import { TextField } from "../ui/TextField.tsx";
import { Toggle } from "../ui/Toggle.tsx";
import { RuledOut } from "./RuledOut.tsx";
import type { FieldProps } from "./rules.ts";

const CAP = "Most cards in a hand";
const USUAL_CAPS = [3, 5, 7, 10];

/** A shared link may have brought a cap of its own. */
function caps(chosen: number | null): Option<number | null>[] {
  const sizes = chosen === null ? USUAL_CAPS : [...new Set([...USUAL_CAPS, chosen])].sort((a, b) => a - b);
  return [
    { value: null, label: "No cap" },
    ...sizes.map((cap) => ({ value: cap, label: String(cap), detail: `No hand has more than ${cap}.` })),
  ];
}

export function ScheduleField({ rules: { schedule, trump }, change, seats }: FieldProps & { seats: number }) {
  const { data, failure } = usePreview({ schedule, trump }, seats);
  return (
    <TextField
      label="Cards in each hand"
      placeholder="10-1, 1, 2-10"
      maxLength={500}
      autocomplete="off"
      value={schedule ?? ""}
      onInput={(schedule) => change({ schedule })}
      detail={data?.sentences.find(({ topic }) => topic === "hands")?.text}
      error={failure instanceof Refusal ? failure.message : undefined}
    />
  );
}

export function HandsFields({ rules, change }: FieldProps) {
  const limited = rules.schedule !== null || rules.cap !== null;
  return (
    <>
      {rules.schedule === null
        ? (
          <Choice
            legend={CAP}
            options={caps(rules.cap)}
            value={rules.cap}
            onChange={(cap) => change({ cap })}
          />
        )
        : <RuledOut legend={CAP}>Your own list sets the size of every hand.</RuledOut>}
      <Toggle
        label="Full deck at the top"
        detail={limited
          ? "Only when nothing limits the size of a hand"
          : "Hands of the most cards possible have no trump: 13 each for four players"}
        disabled={limited}
        checked={rules.full_deck}
        onChange={(full_deck) => change({ full_deck })}
      />
      <Toggle
        label="Blind one-card hands"
        detail="You see everyone’s card but your own"
        checked={rules.blind}
        onChange={(blind) => change({ blind })}
      />
    </>
  );
}
