import type { Rules } from "../api/types.ts";
import { usePreview } from "../setup/usePreview.ts";
import { Choice, type Option } from "../ui/Choice.tsx";
import { Toggle } from "../ui/Toggle.tsx";
import type { FieldProps } from "./rules.ts";

const SCORINGS: Option<Rules["scoring"]>[] = [
  { value: "exact", label: "10 plus the bid" },
  { value: "tricks", label: "10 plus a point for every trick" },
  { value: "penalty", label: "10 plus the bid; misses cost" },
  { value: "squared", label: "10 plus the bid squared" },
  { value: "tens", label: "10 for each trick bid" },
  { value: "five", label: "5 plus the bid; misses cost" },
];

/** Keeps each example on one line. */
const unbroken = (example: string) => example.replaceAll(" ", "\u00a0");

export function ScoringFields({ rules: { scoring, zero_scores_five, playoff }, change }: FieldProps) {
  const { examples, points } = usePreview({ scoring }, 4).data ?? {};
  const options = SCORINGS.map((option) => ({
    ...option,
    detail: examples?.[option.value].slice(0, 2).map((example) => `${unbroken(example)}.`).join(" "),
  }));
  return (
    <>
      <Choice
        list
        legend="Scoring"
        options={options}
        value={scoring}
        onChange={(scoring) => change({ scoring })}
      />
      <Toggle
        label="A zero bid scores 5"
        detail={points &&
          `Bid 0, take 0: ${points[0][0] === 5 ? "5 either way" : `5 instead of ${points[0][0]}`}`}
        checked={zero_scores_five}
        onChange={(zero_scores_five) => change({ zero_scores_five })}
      />
      <Toggle
        label="Play-off"
        detail="Tied on 84? One-card hands settle who wins"
        checked={playoff}
        onChange={(playoff) => change({ playoff })}
      />
    </>
  );
}
