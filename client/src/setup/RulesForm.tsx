import { useRef } from "preact/hooks";
import type { Rules } from "../api/types.ts";
import { BiddingFields } from "../house-rules/BiddingFields.tsx";
import { HandsFields, ScheduleField } from "../house-rules/HandsFields.tsx";
import { KeepRules, savedAs, useSavedRules } from "../house-rules/KeepRules.tsx";
import { sheetPath } from "../house-rules/link.ts";
import { changed, departures, type FieldProps, STANDARD_RULES } from "../house-rules/rules.ts";
import { ScoringFields } from "../house-rules/ScoringFields.tsx";
import { TrumpFields } from "../house-rules/TrumpFields.tsx";
import { Button } from "../ui/Button.tsx";
import { Choice, type Option } from "../ui/Choice.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import "./RulesForm.css";

const GAMES: Option<Rules["preset"] | "typed">[] = [
  { value: "river", label: "Down the river and back", detail: "7 cards down to 1, then up to 7" },
  { value: "short", label: "Short", detail: "7 cards down to 1" },
  { value: "classic", label: "Classic", detail: "1 card up to the most possible, and back" },
  { value: "down-and-up", label: "Down and up", detail: "The most possible down to 1, and back" },
  { value: "pshaw", label: "Oh Pshaw", detail: "1 card up to the most; the dealer bids freely" },
  { value: "typed", label: "Your own list", detail: "Sizes or runs, such as 1, 3, 5 or 10-1" },
];

interface Props {
  rules: Rules;
  onChange: (rules: Rules) => void;
  seats: number;
  /** The choices are not kept yet, so no link may lead away from them. */
  draft?: boolean;
}

function GameChoice({ rules, change, seats }: FieldProps & { seats: number }) {
  // A look at the presets does not lose a typed list.
  const list = useRef("1, 3, 5, 7, 5, 3, 1");
  list.current = rules.schedule ?? list.current;
  const game = rules.schedule === null ? rules.preset : "typed";
  const choose = (chosen: typeof game) =>
    change(
      chosen === "typed" ? { preset: "river", schedule: list.current } : { preset: chosen, schedule: null },
    );
  return (
    <>
      <Choice list legend="Game" options={GAMES} value={game} onChange={choose} />
      {game === "typed" && <ScheduleField rules={rules} change={change} seats={seats} />}
    </>
  );
}

export function RulesForm({ rules, onChange, seats, draft }: Props) {
  const saved = useSavedRules();
  const fields: FieldProps = { rules, change: (changes) => onChange(changed(rules, changes)) };
  const name = savedAs(saved, rules);
  const chosen = departures(rules).filter((rule) => rule !== "schedule").length;
  const reset = () => onChange(changed(STANDARD_RULES, { preset: rules.preset, schedule: rules.schedule }));
  return (
    <>
      {Boolean(saved.data?.length) && (
        <Choice
          list
          legend="Your rules"
          options={saved.data!.map(({ name }) => ({ value: name, label: name }))}
          value={name}
          onChange={(name) => onChange(saved.data!.find((kept) => kept.name === name)!.rules as Rules)}
        />
      )}
      <GameChoice {...fields} seats={seats} />
      <Disclosure title="House rules" note={chosen ? `${chosen} chosen` : undefined}>
        <div class="house-rules">
          {[ScoringFields, TrumpFields, BiddingFields, HandsFields].map((Fields, place) => (
            <div key={place} class="stack">
              <Fields {...fields} />
            </div>
          ))}
          <div class="stack">
            <KeepRules rules={rules} saved={saved} onKept={onChange} />
            {!draft && (
              <Button href={sheetPath({ name: name ?? "", players: seats, rules })}>
                Rule sheet to share or print
              </Button>
            )}
            <Button kind="quiet" disabled={!chosen} onClick={reset}>Clear house rules</Button>
          </div>
        </div>
      </Disclosure>
    </>
  );
}
