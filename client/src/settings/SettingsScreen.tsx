import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { CardRow } from "../cards/CardRow.tsx";
import { suitName, suitOf } from "../cards/cards.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { TextField } from "../ui/TextField.tsx";
import { toast } from "../ui/Toast.tsx";
import { Preferences, SpeedChoice } from "./controls.tsx";
import { speed } from "./preferences.ts";

const SAMPLES = ["KS", "QH", "JC", "9D"].map((card) => ({ card, caption: suitName(suitOf(card)) }));

function NameForm() {
  const me = useAnswer(() => api.GET("/api/me"));
  const [typed, setTyped] = useState<string | null>(null);
  const [error, setError] = useState<string>();
  const name = typed ?? me.data?.name ?? "";

  function save(event: Event) {
    event.preventDefault();
    answer(api.POST("/api/me", { body: { name } })).then((saved) => {
      setTyped(saved.name);
      setError(undefined);
      toast("Your name is saved.");
    }, (failure) => setError(failure.message));
  }

  return (
    <form class="panel stack" onSubmit={save}>
      <TextField
        label="Your name"
        detail="What the others see at the table"
        autocomplete="given-name"
        value={name}
        error={error}
        onInput={setTyped}
      />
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
    </Page>
  );
}
