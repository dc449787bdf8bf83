import { useLocation } from "preact-iso";
import { answer, api, Refusal } from "../api/client.ts";
import type { Level } from "../api/types.ts";
import { remembered } from "../app/remembered.ts";
import { speed } from "../settings/preferences.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { LevelChoice, SeatsChoice } from "./choices.tsx";
import { lastRules } from "./lastRules.ts";
import { GameLength } from "./Preview.tsx";
import { RulesForm } from "./RulesForm.tsx";
import { usePreview } from "./usePreview.ts";

const setup = remembered("solo", { seats: 4, level: "normal" as Level });

export default function SetupScreen() {
  const { route } = useLocation();
  const { seats, level } = setup.value;
  const rules = lastRules.value;
  const preview = usePreview(rules, seats);
  const change = (changes: Partial<typeof setup.value>) => setup.value = { ...setup.value, ...changes };

  async function deal() {
    const { id } = await answer(
      api.POST("/api/tables", { body: { seats, level, rules, speed: speed.value } }),
    );
    route(`/table/${id}`, true);
  }

  const footer = (
    <>
      <GameLength preview={preview} />
      <Button kind="main" disabled={preview.failure instanceof Refusal} onClick={deal}>Deal</Button>
    </>
  );
  return (
    <Page title="Play the computer" footer={footer}>
      <SeatsChoice value={seats} onChange={(seats) => change({ seats })} />
      <LevelChoice value={level} onChange={(level) => change({ level })} />
      <RulesForm rules={rules} seats={seats} onChange={(rules) => lastRules.value = rules} />
    </Page>
  );
}
