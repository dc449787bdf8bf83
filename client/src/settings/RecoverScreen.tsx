import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { transferPath } from "../app/paths.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { TextField } from "../ui/TextField.tsx";
import { toast } from "../ui/Toast.tsx";
import { useSubmit } from "../ui/useSubmit.ts";

export default function RecoverScreen() {
  const navigate = useNavigate();
  const [key, setKey] = useState("");
  const [submit, error] = useSubmit(async () => {
    const link = transferPath(key);
    if (link) return navigate(link);
    if (!key.trim()) throw new Error(say("Type the key that you wrote down."));
    const { name } = await answer(api.POST("/api/me/recover", { body: { key } }));
    toast(name ? say("Welcome back, {name}.", { name: isolated(name) }) : say("Welcome back."));
    navigate("/games", true);
  });
  return (
    <Page title={say("Get your games back")}>
      <form class="panel stack" onSubmit={submit}>
        <TextField
          label={say("Recovery key")}
          detail={say("Capitals, spaces and dashes don’t matter. Any games already here are kept.")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          maxLength={200}
          value={key}
          error={error}
          onInput={setKey}
        />
        <Button kind="main" submit>{say("Bring my games here")}</Button>
      </form>
      <p class="muted">
        {say(
          "No key? If another browser still has your games, its Settings can make a transfer link. Or join a table where you played, and ask for your seat back.",
        )}
      </p>
    </Page>
  );
}
