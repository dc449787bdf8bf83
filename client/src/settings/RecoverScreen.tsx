import { useLayoutEffect, useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { cameFrom, useNavigate } from "../app/history.ts";
import { linkedKey, openSignInLink, takeKeyFromAddress } from "../app/keyLinks.ts";
import { say } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { TextField } from "../ui/TextField.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { LinkOpened } from "./LinkOpened.tsx";
import { type Ask, type Asked, signIn } from "./signIn.ts";
import { WhoseGames } from "./WhoseGames.tsx";

const withKey = (key: string): Ask => (more) => api.POST("/api/me/recover", { body: { key, ...more } });

function KeyForm() {
  const navigate = useNavigate();
  const [key, setKey] = useState("");
  const [asked, setAsked] = useState<Asked>();
  const [submit, error] = useSubmit(async () => {
    const path = openSignInLink(key);
    if (path) return navigate(path, true);
    if (!key.trim()) throw new Error(say("Type the key that you wrote down."));
    setAsked(await signIn(withKey(key)));
  });
  if (asked) return <WhoseGames {...asked} />;
  return (
    <Page title={say("Bring your games")} back={cameFrom()}>
      <form class="stack" onSubmit={submit}>
        <TextField
          label={say("Your key")}
          detail={say("Type its letters, or paste its link. Capitals and spaces don’t matter.")}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          maxLength={400}
          value={key}
          error={error}
          onInput={setKey}
        />
        <Button kind="main" submit>{say("Bring my games here")}</Button>
      </form>
      <p class="muted">
        {say(
          "Your key is in Settings, on any phone that has your games. If you have lost both, whoever runs this server can send you a link.",
        )}
      </p>
    </Page>
  );
}

export default function RecoverScreen() {
  useLayoutEffect(() => {
    takeKeyFromAddress();
    addEventListener("hashchange", takeKeyFromAddress);
    return () => {
      removeEventListener("hashchange", takeKeyFromAddress);
      linkedKey.value = undefined;
    };
  }, []);
  const key = linkedKey.value;
  if (!key) return <KeyForm />;
  const preview = () => api.POST("/api/me/recover/preview", { body: { key } });
  return <LinkOpened key={key} preview={preview} accept={withKey(key)} />;
}
