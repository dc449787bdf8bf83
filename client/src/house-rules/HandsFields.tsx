import { useRef } from "preact/hooks";
import type { Rules } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { range } from "../app/range.ts";
import { usePreview } from "../setup/usePreview.ts";
import { Choice, type Option } from "../ui/Choice.tsx";
import { Select } from "../ui/Select.tsx";
import { TextField } from "../ui/TextField.tsx";
import { Toggle } from "../ui/Toggle.tsx";
import type { FieldProps } from "./rules.ts";

const DECKS: Option<Rules["deck"]>[] = [
  { value: "standard", label: say("All 52 cards") },
  { value: "48", label: say("48 cards, with no 10s") },
  { value: "40", label: say("40 cards, with no 8s, 9s or 10s") },
  { value: "36", label: say("36 cards, aces down to sixes") },
  { value: "32", label: say("32 cards, aces down to sevens") },
  { value: "eight-each", label: say("8 cards for each player") },
];

function RunOfHands({ rules, change, opened, seats }: FieldProps) {
  // Asked for apart from the rest, so that the choices stay put while one of them is chosen.
  const shape = { preset: opened.rules.preset, deck: rules.deck, full_deck: rules.full_deck };
  const { runs } = usePreview(shape, seats, { pad: true }).data ?? opened;
  // A look at the others does not lose a typed list.
  const list = useRef(opened.sizes.join(", "));
  list.current = rules.schedule ?? list.current;

  const options: Option<Rules["preset"] | null>[] = [
    ...runs.map(({ preset, text, hands }) => ({
      value: preset,
      label: text,
      detail: sayCount("{count} hand", "{count} hands", hands),
    })),
    { value: null, label: say("Our own list") },
  ];
  return (
    <Choice
      list
      legend={say("The hands of a game")}
      options={options}
      value={rules.schedule === null ? rules.preset : null}
      onChange={(preset) =>
        change(preset ? { preset, schedule: null } : { schedule: list.current, cap: null })}
    />
  );
}

function Cap({ rules: { cap }, change, preview }: FieldProps) {
  // A shared link may have brought a cap that is out of reach.
  const caps = new Set([...range(1, preview.largest_hand), cap ?? 1]);
  const options: Option<number | null>[] = [
    { value: null, label: say("No limit") },
    ...[...caps].map((cards) => ({ value: cards, label: sayCount("{count} card", "{count} cards", cards) })),
  ];
  return (
    <Select
      label={say("Most cards in a hand")}
      options={options}
      value={cap}
      onChange={(cap) => change({ cap })}
    />
  );
}

export function HandsFields(props: FieldProps) {
  const { rules, change, preview } = props;
  return (
    <>
      <RunOfHands {...props} />
      {rules.schedule === null ? <Cap {...props} /> : (
        <TextField
          label={say("Cards in each hand")}
          detail={say("Such as 1, 3, 5 or 10-1-10, or 1 up to 7 and back")}
          autocomplete="off"
          autocapitalize="none"
          value={rules.schedule}
          onInput={(schedule) => change({ schedule })}
        />
      )}
      <Select label={say("Deck")} options={DECKS} value={rules.deck} onChange={(deck) => change({ deck })} />
      {preview.reaches_top && (
        <Toggle
          label={say("Full deck at the top")}
          detail={sayCount(
            "The largest hand has {count} card and no trump",
            "The largest hand has {count} cards and no trump",
            preview.largest_hand,
          )}
          checked={rules.full_deck}
          onChange={(full_deck) => change({ full_deck })}
        />
      )}
    </>
  );
}
