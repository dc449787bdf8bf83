import type { Rules } from "../api/types.ts";
import { say, sayCount, sayWith } from "../app/messages.ts";
import { range } from "../app/range.ts";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import { Choice, type Option } from "../ui/Choice.tsx";
import { Select } from "../ui/Select.tsx";
import { Toggle } from "../ui/Toggle.tsx";
import { Digits } from "./PointsField.tsx";
import type { FieldProps } from "./rules.ts";
import "./StakesFields.css";

type Streak = Pick<Rules, "streak" | "streak_bonus" | "streak_penalty">;

const USUAL_RUN = 5;
const USUAL_POINTS = 10;

/** The usual streak for so many points, or none. */
function streakFor(points: number): Streak {
  return { streak: points ? USUAL_RUN : null, streak_bonus: points, streak_penalty: points };
}

export function DoubleFields({ rules: { double = "" }, change }: FieldProps) {
  const key = (letter: string) => (
    <button
      key={letter}
      type="button"
      aria-pressed={double.includes(letter)}
      onClick={() =>
        change({ double: double.includes(letter) ? double.replace(letter, "") : double + letter })}
    >
      {letter === "L" ? say("The last hand") : <TrumpMark suit={letter === "N" ? null : letter} />}
    </button>
  );
  return (
    <fieldset class="doubled-hands">
      <legend>
        {say("Hands that count double")}{" "}
        <small class="muted">{say("Tap their trumps, or the last hand")}</small>
      </legend>
      <div>{[..."SHDCNL"].map(key)}</div>
    </fieldset>
  );
}

export function StreakFields({ rules, change }: FieldProps) {
  const digits = (name: "streak_bonus" | "streak_penalty", label: string) => (
    <Digits
      label={label}
      value={String(rules[name] || "")}
      onInput={(typed) => change({ [name]: Number(typed) })}
    />
  );
  // A shared link may have brought a longer one.
  const runs = [...new Set([...range(2, 10), rules.streak ?? USUAL_RUN])];
  return (
    <>
      <Toggle
        label={say("Streaks")}
        detail={say("Points for bids made, or missed, in a row")}
        checked={Boolean(rules.streak)}
        onChange={(on) => change(streakFor(on ? USUAL_POINTS : 0))}
      />
      {rules.streak && (
        <>
          <Select
            label={say("Bids in a row")}
            options={runs.map((run) => ({ value: run, label: String(run) }))}
            value={rules.streak}
            onChange={(streak) => change({ streak })}
          />
          <div class="points-field">
            <p>{sayWith("All made: score {points}", { points: digits("streak_bonus", say("Bonus")) })}</p>
          </div>
          <div class="points-field">
            <p>
              {sayWith("All missed: lose {points}", { points: digits("streak_penalty", say("Penalty")) })}
            </p>
          </div>
        </>
      )}
    </>
  );
}

const USUAL: Option<number | null>[] = [
  { value: 0, label: say("No streaks") },
  ...[5, 10].map((points) => ({ value: points, label: sayCount("{count} point", "{count} points", points) })),
];

/** Most who play Romanian whist have a streak, but they differ on its points. */
export function UsualStreaks({ rules, onChange }: { rules: Rules; onChange: (rules: Rules) => unknown }) {
  const { streak, streak_bonus, streak_penalty } = rules;
  const isUsual = streak === USUAL_RUN && streak_bonus === streak_penalty;
  return (
    <Choice
      legend={say("Five bids made, or missed, in a row")}
      options={USUAL}
      value={!streak ? 0 : isUsual ? streak_bonus : null}
      onChange={(points) => onChange({ ...rules, ...streakFor(points!) })}
    />
  );
}
