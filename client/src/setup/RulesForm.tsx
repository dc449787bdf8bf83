import type { Rules } from "../api/types.ts";
import { Choice, type Option } from "../ui/Choice.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import { Toggle } from "../ui/Toggle.tsx";

export const STANDARD_RULES: Rules = {
  preset: "river",
  schedule: null,
  cap: null,
  full_deck: false,
  hook: true,
  hook_from: 1,
  bidding: "in-turn",
  scoring: "exact",
  zero_scores_five: false,
  trump: "turned",
  play: "free",
  blind: false,
  playoff: false,
};

const PRESETS: Option<Rules["preset"]>[] = [
  { value: "river", label: "Down the river and back", detail: "7 cards down to 1, then up to 7" },
  { value: "short", label: "Short", detail: "7 cards down to 1" },
  { value: "classic", label: "Classic", detail: "1 card up to the most possible, and back" },
  { value: "down-and-up", label: "Down and up", detail: "The most possible down to 1, and back" },
  { value: "pshaw", label: "Oh Pshaw", detail: "1 card up to the most possible; no hook" },
];

const CAPS: Option<number | null>[] = [
  { value: null, label: "No cap" },
  ...[3, 5, 7, 10].map((cap) => ({ value: cap, label: String(cap) })),
];

export interface RulesProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

function Variations({ rules, onChange }: RulesProps) {
  const change = (changes: Partial<Rules>) => onChange({ ...rules, ...changes });
  return (
    <>
      <Choice
        legend="Most cards in a hand"
        options={CAPS}
        value={rules.cap}
        onChange={(cap) => change({ cap })}
      />
      <Toggle
        label="The hook"
        detail="The dealer may not make the bids add up"
        checked={rules.hook}
        onChange={(hook) => change({ hook })}
      />
      <Toggle
        label="Penalty scoring"
        detail="A miss costs a point for each trick out"
        checked={rules.scoring === "penalty"}
        onChange={(on) => change({ scoring: on ? "penalty" : "exact" })}
      />
      <Toggle
        label="Full deck at the top"
        detail="Where a game deals the most cards possible, those hands have no trump"
        checked={rules.full_deck}
        onChange={(full_deck) => change({ full_deck })}
      />
      <Toggle
        label="Blind one-card hands"
        detail="You see everyone’s card but your own"
        checked={rules.blind}
        onChange={(blind) => change({ blind })}
      />
      <Toggle
        label="Play-off"
        detail="A tie for first is settled with one-card hands"
        checked={rules.playoff}
        onChange={(playoff) => change({ playoff })}
      />
    </>
  );
}

function variationsChosen(rules: Rules): number {
  const usual = { ...STANDARD_RULES, preset: rules.preset, hook: rules.preset !== "pshaw" };
  return (Object.keys(usual) as (keyof Rules)[]).filter((name) => rules[name] !== usual[name]).length;
}

export function RulesForm({ rules, onChange }: RulesProps) {
  function choosePreset(preset: Rules["preset"]) {
    // Oh Pshaw is played without the hook, so entering or leaving it resets that choice.
    const hook = [preset, rules.preset].includes("pshaw") ? preset !== "pshaw" : rules.hook;
    onChange({ ...rules, preset, hook });
  }

  const chosen = variationsChosen(rules);
  return (
    <>
      <Choice list legend="Game" options={PRESETS} value={rules.preset} onChange={choosePreset} />
      <Disclosure title="Variations" note={chosen ? `${chosen} chosen` : undefined}>
        <Variations rules={rules} onChange={onChange} />
      </Disclosure>
    </>
  );
}
