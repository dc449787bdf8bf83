import type { ComponentChildren, ComponentProps } from "preact";
import { Refusal } from "../api/client.ts";
import type { Level, RuleChanges, SkillPage } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { LevelChoice, SeatsChoice } from "./choices.tsx";
import { lastRules } from "./lastRules.ts";
import { LengthChoice } from "./LengthChoice.tsx";
import { RulesRow } from "./RulesRow.tsx";
import { soloRules } from "./solo.ts";
import { usePreview } from "./usePreview.ts";
import "./SetupPage.css";

interface Table {
  seats: number;
  level: Level;
}

interface Props extends Pick<ComponentProps<typeof Page>, "title" | "back" | "hero"> {
  table: Table;
  onTable: (table: Table) => void;
  seatsLabel?: string;
  skill?: SkillPage;
  /** The button that goes ahead. */
  action: string;
  onStart: () => unknown;
  children?: ComponentChildren;
}

/** The choices for a game against computers. Its rules are those last chosen. */
export function SetupPage({ table, onTable, seatsLabel, skill, action, onStart, children, ...page }: Props) {
  const { seats, level } = table;
  const game = { rules: soloRules(), seats, onChange: (rules: RuleChanges) => lastRules.value = rules };
  const { failure } = usePreview(game.rules, seats);
  const footer = (
    <>
      {failure && <p class="error" role="alert">{failure.message}</p>}
      <Button kind="main" disabled={failure instanceof Refusal} onClick={onStart}>{action}</Button>
    </>
  );
  return (
    <Page {...page} footer={footer}>
      <div class="setup">
        <LengthChoice {...game} />
        <LevelChoice
          legend={say("Computers")}
          value={level}
          skill={skill}
          onChange={(level) => onTable({ seats, level })}
        />
        <div class="menu">
          <SeatsChoice label={seatsLabel} value={seats} onChange={(seats) => onTable({ seats, level })} />
          <RulesRow {...game} />
        </div>
      </div>
      {children}
    </Page>
  );
}
