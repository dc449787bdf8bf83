import { answer, api, Refusal } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { speed } from "../app/preferences.ts";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Page } from "../ui/Page.tsx";
import { LEVELS, SeatsChoice } from "./choices.tsx";
import { lastRules, lastSolo } from "./lastRules.ts";
import { GameLength } from "./Preview.tsx";
import { RulesForm } from "./RulesForm.tsx";
import { usePreview } from "./usePreview.ts";

export default function SetupScreen() {
  const navigate = useNavigate();
  const { seats, level } = lastSolo.value;
  const rules = lastRules.value;
  const preview = usePreview(rules, seats);

  async function deal() {
    const { id } = await answer(
      api.POST("/api/tables", { body: { seats, level, rules, speed: speed.value } }),
    );
    navigate(tablePath(id), true);
  }

  const footer = (
    <>
      <GameLength preview={preview} />
      <Button kind="main" disabled={preview.failure instanceof Refusal} onClick={deal}>{say("Deal")}</Button>
    </>
  );
  return (
    <Page title={say("Play the computer")} footer={footer}>
      <SeatsChoice value={seats} onChange={(seats) => lastSolo.value = { seats, level }} />
      <Choice
        legend={say("Computers")}
        options={LEVELS}
        value={level}
        onChange={(level) => lastSolo.value = { seats, level }}
      />
      <RulesForm rules={rules} seats={seats} onChange={(rules) => lastRules.value = rules} />
    </Page>
  );
}
