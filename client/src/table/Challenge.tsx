import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { ChallengeLink } from "../api/types.ts";
import { useAddress } from "../api/useMe.ts";
import { hasServer } from "../app/address.ts";
import { awaitAnswers } from "../app/challengeAnswers.ts";
import { challengePath } from "../app/challengeLinks.ts";
import { say } from "../app/messages.ts";
import { gameTitle } from "../app/title.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { NameForm } from "../ui/NameField.tsx";
import { Reach } from "../ui/Reach.tsx";
import { Share } from "../ui/Share.tsx";

/** A few words that give no result away, and the link last, on a line of its own. */
export function ShareChallenge({ code, reply, main }: { code?: string; reply?: boolean; main?: boolean }) {
  const address = useAddress();
  const words = reply
    ? say("I have played your {game} challenge. See who did better:", { game: gameTitle })
    : say("Can you beat me at {game} with the same cards?", { game: gameTitle });
  const text = address && code ? `${words}\n${address}${challengePath(code)}` : "";
  return <Share text={text} what="link" main={main} unseen />;
}

/** For a finished game against the computer. */
export function ChallengeButton({ id, game, kind }: { id: string; game: number; kind?: "outline" }) {
  const [link, setLink] = useState<ChallengeLink>();
  const title = say("Challenge a friend");

  async function make(name?: string) {
    const asked = { params: { path: { id, game } }, body: { name } };
    const made = await answer(api.POST("/api/tables/{id}/games/{game}/challenge", asked));
    awaitAnswers(made.match);
    setLink(made);
  }

  return (
    <>
      <Button kind={kind} onClick={() => make()}>{title}</Button>
      {link && (
        <Dialog title={title} onClose={() => setLink(undefined)}>
          <p>
            {say(
              "Send this link to anyone. They play your cards against the same computers, and you compare.",
            )}
          </p>
          {link.name
            ? (
              <>
                <ShareChallenge main code={link.code} />
                <p class="muted">
                  {hasServer
                    ? say("When someone has played, Play will tell you.")
                    : say("When they have played, they get a link to send back to you.")}
                </p>
                {hasServer && <Reach />}
              </>
            )
            : (
              <NameForm
                action={say("Make the link")}
                detail={say("So that they know who it is from")}
                onName={make}
              />
            )}
        </Dialog>
      )}
    </>
  );
}
