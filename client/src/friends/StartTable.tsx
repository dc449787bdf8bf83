import { answer, api, Refusal } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { speed } from "../app/preferences.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { lastFriendsSeats, lastRules } from "../setup/lastRules.ts";
import { askPreview } from "../setup/usePreview.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { NameForm } from "../ui/NameField.tsx";
import { toast } from "../ui/Toast.tsx";

/** Opens a lobby as the last one was set up, and answers with its address. */
async function openTable(name: string): Promise<string> {
  const seats = lastFriendsSeats.value;
  const unfit = await answer(askPreview(lastRules.value, seats, { friends: true })).then(
    () => false,
    (failure) => failure instanceof Refusal,
  );
  const body = { friends: true, rules: unfit ? undefined : lastRules.value, name, seats, speed: speed.value };
  const { id } = await answer(api.POST("/api/tables", { body }));
  if (unfit) toast(say("Your last rules don’t suit this many players, so you start from the standard game."));
  return tablePath(id);
}

/** Only someone whose name is not yet known is asked anything. */
export function StartTable() {
  const navigate = useNavigate();
  const [asking, setAsking] = useUnfinished("asking-name", false);
  const open = async (name: string) => navigate(await openTable(name));

  async function start() {
    const { name } = await answer(api.GET("/api/me"));
    if (name) await open(name);
    else setAsking(true);
  }

  return (
    <>
      <Button kind="main" onClick={start}>{say("Start a table")}</Button>
      {asking && (
        <Dialog title={say("Start a table")} onClose={() => setAsking(false)}>
          <NameForm action={say("Open the table")} onName={open} />
        </Dialog>
      )}
    </>
  );
}
