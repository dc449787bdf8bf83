import { useState } from "preact/hooks";
import type { Call } from "../api/client.ts";
import type { Sender } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say, sayWith } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { ProblemPage, UnansweredPage } from "../ui/Status.tsx";
import { type Ask, type Asked, signIn } from "./signIn.ts";
import { WhoseGames } from "./WhoseGames.tsx";

/** Opening a link only says whose it is. Nothing changes until the visitor agrees. */
export function LinkOpened({ preview, accept }: { preview: () => Call<Sender>; accept: Ask }) {
  const { data: sender, failure, retry } = useAnswer(preview);
  const [asked, setAsked] = useState<Asked>();
  if (asked) return <WhoseGames {...asked} />;
  if (!sender) return <UnansweredPage title={say("That link didn’t work")} failure={failure} retry={retry} />;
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
      <p>
        {sender.name
          ? sayWith("This link brings {name}’s name and games to this browser.", {
            name: <b>{isolated(sender.name)}</b>,
          })
          : say("This link brings a player’s name and games to this browser.")}
      </p>
      <Button kind="main" onClick={() => signIn(accept).then(setAsked)}>{say("Bring them here")}</Button>
      <p class="muted">{say("Only go on if you made the link yourself, or asked for it.")}</p>
    </Page>
  );
}
