import { answer, api, Refusal } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { speed } from "../app/preferences.ts";
import { SeatsChoice } from "../setup/choices.tsx";
import { lastFriendsSeats as seats, lastRules } from "../setup/lastRules.ts";
import { usePreview } from "../setup/usePreview.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { NameField, requireName, useName } from "../ui/NameField.tsx";
import { Page } from "../ui/Page.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { CodeForm } from "./CodeForm.tsx";

function NewTableForm() {
  const navigate = useNavigate();
  const [name, setName] = useName();
  const { failure } = usePreview(lastRules.value, seats.value, { friends: true });
  const unfit = failure instanceof Refusal;
  const [submit, error] = useSubmit(async () => {
    const rules = unfit ? undefined : lastRules.value;
    const body = { friends: true, rules, name: requireName(name), seats: seats.value, speed: speed.value };
    const { id } = await answer(api.POST("/api/tables", { body }));
    navigate(tablePath(id), true);
  });
  return (
    <form class="stack" onSubmit={submit}>
      <NameField value={name} error={error} onInput={setName} />
      <SeatsChoice value={seats.value} onChange={(chosen) => seats.value = chosen} />
      <p class="muted">{say("Computers fill any empty seats. You choose the rules next.")}</p>
      {unfit && (
        <p class="muted">
          {say("Your last rules don’t suit this many players, so you start from the standard game.")}
        </p>
      )}
      <Button submit kind="main">{say("Start a table")}</Button>
    </form>
  );
}

export default function FriendsScreen() {
  return (
    <Page title={say("Play with friends")}>
      <section class="panel stack">
        <h2>{say("Join a game")}</h2>
        <CodeForm to="join" />
      </section>
      <section class="panel stack">
        <h2>{say("Host a game")}</h2>
        <NewTableForm />
      </section>
      <MenuButton
        href="/watch"
        title={say("Be the big screen")}
        detail={say("Show a table on this TV or tablet")}
      />
    </Page>
  );
}
