import { answer, api, Refusal } from "../api/client.ts";
import type { Level, RuleChanges } from "../api/types.ts";
import { useMe } from "../api/useMe.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { LevelChoice, SeatsChoice } from "../setup/choices.tsx";
import { lastRules, lastSolo } from "../setup/lastRules.ts";
import { LengthChoice } from "../setup/LengthChoice.tsx";
import { RulesRow } from "../setup/RulesRow.tsx";
import { soloRules } from "../setup/solo.ts";
import { usePreview } from "../setup/usePreview.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { requireName, useName } from "../ui/NameField.tsx";
import { Page } from "../ui/Page.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { MatchName } from "./MatchName.tsx";
import { matchPath } from "./paths.ts";
import "../setup/SetupScreen.css";

function NameForm({ onName }: { onName: (name: string) => Promise<void> }) {
  const [name, setName] = useName();
  const [submit, error] = useSubmit(async () => await onName(requireName(name)));
  return (
    <form class="stack" onSubmit={submit}>
      <MatchName value={name} error={error} onInput={setName} />
      <Button submit kind="main">{say("Start the match")}</Button>
    </form>
  );
}

export default function NewMatchScreen() {
  const navigate = useNavigate();
  const isNamed = Boolean(useMe().data?.name);
  const [asking, setAsking] = useUnfinished("match-name", false);
  const [table, setTable] = useUnfinished<{ seats: number; level: Level }>("match-table", lastSolo.value);
  const game = {
    rules: soloRules(),
    seats: table.seats,
    onChange: (rules: RuleChanges) => lastRules.value = rules,
  };
  const { failure } = usePreview(game.rules, table.seats);

  async function start(name?: string) {
    const body = { seats: table.seats, level: table.level, rules: game.rules, name };
    navigate(matchPath((await answer(api.POST("/api/matches", { body }))).id), true);
  }

  const footer = (
    <>
      {failure && <p class="error" role="alert">{failure.message}</p>}
      <Button
        kind="main"
        disabled={failure instanceof Refusal}
        onClick={() => isNamed ? start() : setAsking(true)}
      >
        {say("Start the match")}
      </Button>
    </>
  );
  return (
    <Page back="/together" title={say("A new match")} footer={footer}>
      <div class="setup">
        <LengthChoice {...game} />
        <LevelChoice
          legend={say("Computers")}
          value={table.level}
          onChange={(level) => setTable({ ...table, level })}
        />
        <div class="menu">
          <SeatsChoice
            label={say("Seats at each table")}
            value={table.seats}
            onChange={(seats) => setTable({ ...table, seats })}
          />
          <RulesRow {...game} />
        </div>
      </div>
      {asking && (
        <Dialog title={say("A new match")} onClose={() => setAsking(false)}>
          <NameForm onName={start} />
        </Dialog>
      )}
    </Page>
  );
}
