import { Refusal } from "../api/client.ts";
import type { RuleChanges } from "../api/types.ts";
import { useSkillSoFar } from "../api/useSkill.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayAs } from "../app/messages.ts";
import { Face } from "../cards/Face.tsx";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { LevelChoice, SeatsChoice } from "./choices.tsx";
import { lastRules, lastSolo } from "./lastRules.ts";
import { LengthChoice } from "./LengthChoice.tsx";
import { RulesRow } from "./RulesRow.tsx";
import { dealSolo, soloComputers, soloRules } from "./solo.ts";
import { usePreview } from "./usePreview.ts";
import "./SetupScreen.css";

export default function SetupScreen() {
  const navigate = useNavigate();
  const { seats, level } = lastSolo.value;
  const game = { rules: soloRules(), seats, onChange: (rules: RuleChanges) => lastRules.value = rules };
  const { failure } = usePreview(game.rules, seats);
  const skill = useSkillSoFar();
  const deal = async () => navigate(await dealSolo(), true);
  const footer = (
    <>
      {failure && <p class="error" role="alert">{failure.message}</p>}
      <Button kind="main" disabled={failure instanceof Refusal} onClick={deal}>{say("Deal")}</Button>
    </>
  );
  const faces = (
    <div class="setup-faces">{soloComputers().map((looks) => <Face key={looks.name} {...looks} />)}</div>
  );
  return (
    <Page title={sayAs("to set up", "Your game")} hero={faces} footer={footer}>
      <div class="setup">
        <LengthChoice {...game} />
        <LevelChoice
          legend={say("Computers")}
          value={level}
          skill={skill}
          onChange={(level) => lastSolo.value = { seats, level }}
        />
        <div class="menu">
          <SeatsChoice value={seats} onChange={(seats) => lastSolo.value = { seats, level }} />
          <RulesRow {...game} />
        </div>
      </div>
    </Page>
  );
}
