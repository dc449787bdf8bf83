import { answer, api } from "../api/client.ts";
import { useMe } from "../api/useMe.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { lastSolo } from "../setup/lastRules.ts";
import { SetupPage } from "../setup/SetupPage.tsx";
import { soloRules } from "../setup/solo.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { matchPath } from "./paths.ts";

export default function NewMatchScreen() {
  const navigate = useNavigate();
  const isNamed = Boolean(useMe().data?.name);
  const [asking, setAsking] = useUnfinished("match-name", false);
  const [table, setTable] = useUnfinished("match-table", lastSolo.value);
  const [title, action] = [say("A new match"), say("Start the match")];

  async function start(name?: string) {
    const body = { ...table, rules: soloRules(), name };
    navigate(matchPath((await answer(api.POST("/api/matches", { body }))).id), true);
  }

  return (
    <SetupPage
      back="/together"
      title={title}
      table={table}
      onTable={setTable}
      seatsLabel={say("Seats at each table")}
      action={action}
      onStart={() => isNamed ? start() : setAsking(true)}
    >
      {asking && (
        <Dialog title={title} onClose={() => setAsking(false)}>
          <JoinForm action={action} onName={start} />
        </Dialog>
      )}
    </SetupPage>
  );
}
