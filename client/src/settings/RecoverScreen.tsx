import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { transferPath } from "../app/paths.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { TextField } from "../ui/TextField.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { type Asked, signIn } from "./signIn.ts";
import { WhoseGames } from "./WhoseGames.tsx";

export default function RecoverScreen() {
  const navigate = useNavigate();
  const [key, setKey] = useState("");
  const [asked, setAsked] = useState<Asked>();
  const [submit, error] = useSubmit(async () => {
    const link = transferPath(key);
    if (link) return navigate(link);
    if (!key.trim()) throw new Error(say("Type the key that you wrote down."));
    setAsked(await signIn((merge) => api.POST("/api/me/recover", { body: { key, merge } })));
  });
  if (asked) return <WhoseGames {...asked} />;
  return (
    <Page title={say("Get your games back")}>
      <form class="panel stack" onSubmit={submit}>
        <TextField
          label={say("Recovery key")}
          detail={say("Capitals, spaces and dashes don’t matter.")}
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
