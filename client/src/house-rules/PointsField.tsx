import type { ScoringCase } from "../api/types.ts";
import { say, sayAs, sayWith } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/TextField.tsx";
import { type Case, formulaOf, isMiss, type Numbers, numbersOf, type Per, PERS } from "./terms.ts";
import "./PointsField.css";

const PER_NAMES: Record<Per, string> = {
  bid: say("for each trick bid"),
  "bid-squared": say("times the bid squared"),
  cards: say("for each card in the hand"),
  off: say("for each trick over or under"),
  taken: say("for each trick taken"),
};

interface SentenceProps {
  scoringCase: Case;
  numbers: Numbers;
  onChange: (changes: Partial<Numbers>) => void;
}

export function Digits(
  { label, value, onInput }: { label: string; value: string; onInput: (digits: string) => void },
) {
  return (
    <input
      type="text"
      inputMode="numeric"
      autocomplete="off"
      maxLength={3}
      placeholder="0"
      aria-label={label}
      value={value}
      onFocus={({ currentTarget }) => currentTarget.select()}
      onInput={({ currentTarget }) => onInput(currentTarget.value.replace(/\D/g, ""))}
    />
  );
}

function Sentence({ scoringCase, numbers, onChange }: SentenceProps) {
  const digits = (name: "base" | "each", label: string) => (
    <Digits
      label={label}
      value={numbers[name]}
      onInput={(typed) => onChange({ [name]: typed })}
    />
  );
  const base = digits("base", say("Points"));
  const each = digits("each", say("Points for each"));
  const per = PERS[scoringCase].length === 1 ? PER_NAMES[numbers.per] : (
    <select
      aria-label={say("Counted")}
      value={numbers.per}
      onChange={({ currentTarget }) => onChange({ per: currentTarget.value as Per })}
    >
      {PERS[scoringCase].map((per) => <option key={per} value={per}>{PER_NAMES[per]}</option>)}
    </select>
  );
  if (!isMiss(scoringCase)) return <p>{sayWith("Score {base} plus {each} {per}", { base, each, per })}</p>;

  const scoreOrLose = (
    <select
      aria-label={say("Score or lose")}
      value={numbers.costs ? "lose" : "score"}
      onChange={({ currentTarget }) => onChange({ costs: currentTarget.value === "lose" })}
    >
      <option value="lose">{sayAs("points", "Lose")}</option>
      <option value="score">{sayAs("points", "Score")}</option>
    </select>
  );
  return <p>{sayWith("{scoreOrLose} {base} plus {each} {per}", { scoreOrLose, base, each, per })}</p>;
}

interface Props {
  legend: string;
  /** This case as the server last read it. */
  scored: ScoringCase;
  formula: string;
  onChange: (formula: string) => void;
}

/** The points for one case: numbers in a sentence or, for an odd rule, a formula. */
export function PointsField({ legend, scored, formula, onChange }: Props) {
  const simple = numbersOf(scored);
  const [numbers, setNumbers] = useUnfinished<Numbers | false>(`points ${scored.case}`, simple ?? false);

  function show(numbers: Numbers) {
    setNumbers(numbers);
    onChange(formulaOf(numbers));
  }

  return (
    <fieldset class="points-field">
      <legend>{legend}</legend>
      {numbers
        ? (
          <>
            <Button kind="quiet" onClick={() => setNumbers(false)}>{say("Type a formula")}</Button>
            <Sentence
              scoringCase={scored.case}
              numbers={numbers}
              onChange={(changes) => show({ ...numbers, ...changes })}
            />
          </>
        )
        : (
          <>
            {simple && <Button kind="quiet" onClick={() => show(simple)}>{say("Use numbers")}</Button>}
            <TextField
              label={say("Formula")}
              unlabelled
              detail={say("Use bid, taken, off (tricks over or under) and cards, as in 10 + 2 × bid.")}
              autocomplete="off"
              autocapitalize="none"
              spellcheck={false}
              value={formula}
              onInput={onChange}
            />
          </>
        )}
    </fieldset>
  );
}
