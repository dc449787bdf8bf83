import type { ScoringCase } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { Toggle } from "../ui/Toggle.tsx";
import { PointsField } from "./PointsField.tsx";
import type { FieldProps } from "./rules.ts";
import { DoubleFields, StreakFields } from "./StakesFields.tsx";
import type { Case } from "./terms.ts";

export function ScoringFields(props: FieldProps) {
  const { change, opened, preview } = props;
  const [formulas, setFormulas] = useUnfinished("formulas", {
    made: null,
    made_zero: null,
    missed: null,
    missed_under: null,
    ...Object.fromEntries(opened.scoring.map((scored) => [scored.case, scored.formula])),
  } as Record<Case, string | null>);

  function write(scoringCase: Case, formula: string | null) {
    const written = { ...formulas, [scoringCase]: formula };
    setFormulas(written);
    // Once every formula is spelled out, a named scoring would only be in the way.
    change({ ...written, scoring: "exact", zero_scores_five: false });
  }

  const scored = (scoringCase: Case) => preview.scoring.find((scored) => scored.case === scoringCase);
  const zeroPoints = preview.points[0][0];
  // An exception starts out scoring as it did under the wider rule.
  const zero: ScoringCase = {
    case: "made_zero",
    formula: String(zeroPoints),
    terms: { base: zeroPoints, each: 0, per: null },
  };
  const under: ScoringCase = { ...scored("missed")!, case: "missed_under" };

  const field = (legend: string, usual: ScoringCase) => (
    <PointsField
      legend={legend}
      scored={scored(usual.case) ?? usual}
      formula={formulas[usual.case] ?? ""}
      onChange={(formula) => write(usual.case, formula)}
    />
  );
  const exception = (label: string, legend: string, usual: ScoringCase) => (
    <>
      <Toggle
        label={label}
        checked={formulas[usual.case] !== null}
        onChange={(on) => write(usual.case, on ? usual.formula : null)}
      />
      {formulas[usual.case] !== null && field(legend, usual)}
    </>
  );

  return (
    <>
      {field(say("An exact bid"), scored("made")!)}
      {field(formulas.missed_under === null ? say("A miss") : say("Too many tricks"), scored("missed")!)}
      {exception(say("A bid of zero is different"), say("A bid of zero, when made"), zero)}
      {exception(say("Too few tricks are different"), say("Too few tricks"), under)}
      <DoubleFields {...props} />
      <StreakFields {...props} />
    </>
  );
}
