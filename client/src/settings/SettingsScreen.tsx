import { answer, api } from "../api/client.ts";
import { CardRow } from "../cards/CardRow.tsx";
import { suitName, suitOf } from "../cards/cards.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { toast } from "../ui/Toast.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { Preferences, SpeedChoice } from "./controls.tsx";
import { ForgetMe, MovingPhones } from "./MovingPhones.tsx";
import { NameField, useName } from "./NameField.tsx";
import { speed } from "./preferences.ts";

const SAMPLES = ["KS", "QH", "JC", "9D"].map((card) => ({ card, caption: suitName(suitOf(card)) }));

function NameForm() {
  const [name, setName] = useName();
  const [save, error] = useSubmit(async () => {
    setName((await answer(api.POST("/api/me", { body: { name } }))).name!);
    toast("Your name is saved.");
  });
  return (
    <form class="panel stack" onSubmit={save}>
      <NameField value={name} error={error} onInput={setName} />
      <Button submit>Save name</Button>
    </form>
  );
}

export default function SettingsScreen() {
  return (
    <Page title="Settings">
      <NameForm />
      <SpeedChoice value={speed.value} onChange={(chosen) => speed.value = chosen} />
      <Preferences />
      <CardRow cards={SAMPLES} />
      <MovingPhones />
      <ForgetMe />
    </Page>
  );
}
