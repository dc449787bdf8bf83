import { useSkillSoFar } from "../api/useSkill.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayAs } from "../app/messages.ts";
import { Face } from "../cards/Face.tsx";
import { lastSolo } from "./lastRules.ts";
import { SetupPage } from "./SetupPage.tsx";
import { dealSolo, soloComputers } from "./solo.ts";

export default function SetupScreen() {
  const navigate = useNavigate();
  const faces = (
    <div class="setup-faces">{soloComputers().map((looks) => <Face key={looks.name} {...looks} />)}</div>
  );
  return (
    <SetupPage
      title={sayAs("to set up", "Your game")}
      hero={faces}
      table={lastSolo.value}
      onTable={(table) => lastSolo.value = table}
      skill={useSkillSoFar()}
      action={say("Deal")}
      onStart={async () => navigate(await dealSolo(), true)}
    />
  );
}
