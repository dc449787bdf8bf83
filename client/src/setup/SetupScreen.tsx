import { useLocation } from "preact-iso";
import { answer, api, Refusal } from "../api/client.ts";
import type { Level } from "../api/types.ts";
import { remembered } from "../app/remembered.ts";
import { speed } from "../settings/preferences.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { LevelChoice, SeatsChoice } from "./choices.tsx";
import { GameLength } from "./Preview.tsx";
import { RulesForm, STANDARD_RULES } from "./RulesForm.tsx";
import { usePreview } from "./usePreview.ts";

const setup = remembered("solo", { seats: 4, level: "normal" as Level, rules: STANDARD_RULES });

export default function SetupScreen() {
  const { route } = useLocation();
  const { seats, level, rules } = setup.value;
  const preview = usePreview(rules, seats);
  const change = (changes: Partial<typeof setup.value>) => setup.value = { ...setup.value, ...changes };

  async function deal() {
    const { id } = await answer(api.POST("/api/tables", { body: { ...setup.value, speed: speed.value } }));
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
      <RulesForm rules={rules} onChange={(rules) => change({ rules })} />
    </Page>
  );
}
