import { useRoute } from "preact-iso";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say, sayWith } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, ProblemPage } from "../ui/Status.tsx";
import { type Asked, signIn } from "./signIn.ts";
import { WhoseGames } from "./WhoseGames.tsx";

export default function TransferScreen() {
  const body = { token: useRoute().params.token };
  const ask = () => api.POST("/api/transfers/preview", { body });
  const { data: sender, failure, retry } = useAnswer(ask, [body.token]);
  const [asked, setAsked] = useState<Asked>();

  async function accept() {
    setAsked(await signIn((merge) => api.POST("/api/transfers/accept", { body: { ...body, merge } })));
  }

  if (asked) return <WhoseGames {...asked} />;
  if (failure) {
    return <ProblemPage title={say("That link didn’t work")} message={failure.message} retry={retry} />;
  }
  if (!sender) return <Loading />;
  if (sender.is_you) {
    return (
      <ProblemPage
        title={say("Already here")}
        message={say("This browser has those games. Open the link on your other phone.")}
      />
    );
  }
  return (
    <Page title={say("Bring your games")}>
      <div class="panel stack">
        <p>
          {sender.name
            ? sayWith(
              "This link brings {name}’s name and games to this browser.",
              { name: <b>{isolated(sender.name)}</b> },
            )
            : say(
              "This link brings a player’s name and games to this browser.",
            )}
        </p>
        <p class="muted">{say("Only go on if you made the link yourself, or asked for it.")}</p>
        <Button kind="main" onClick={accept}>{say("Bring them here")}</Button>
      </div>
    </Page>
  );
}
