/** What a challenge adds to its match's page. */

import { api } from "../api/client.ts";
import type { MatchChallenge } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { hasServer } from "../app/address.ts";
import { CHALLENGE_PATH } from "../app/challengeLinks.ts";
import { say, sayCount } from "../app/messages.ts";
import { isolated, listed } from "../app/words.ts";
import { ShareChallenge } from "../table/Challenge.tsx";
import { Button } from "../ui/Button.tsx";
import { Section } from "../ui/Section.tsx";

const ENDINGS = {
  "usual": undefined,
  "early": say("The first game was ended early, so only its finished hands count."),
  "play-off": say("The first game went on to a play-off, which is left out."),
};

function help({ by, own, helped }: MatchChallenge): string {
  const words = { name: isolated(by), hands: listed(helped.map(String)) };
  return own
    ? sayCount(
      "You had a hint or took a move back in hand {hands}.",
      "You had a hint or took a move back in hands {hands}.",
      helped.length,
      words,
    )
    : sayCount(
      "{name} had a hint or took a move back in hand {hands}.",
      "{name} had a hint or took a move back in hands {hands}.",
      helped.length,
      words,
    );
}

/** Where the challenger's game was not on the same terms. */
export function Differences({ challenge }: { challenge: MatchChallenge }) {
  const notes = [challenge.helped.length > 0 && help(challenge), ENDINGS[challenge.ending]].filter(Boolean);
  return notes.length ? <p>{notes.join(" ")}</p> : null;
}

/** For someone who has finished: the challenge to send again, or the reply to it. */
export function SendOn(
  { id, challenge: { by, own, by_someone_here } }: { id: string; challenge: MatchChallenge },
) {
  const code = useAnswer(() => api.GET("/api/matches/{id}/link", { params: { path: { id } } }), [id]).data
    ?.code;
  const name = isolated(by);
  if (own) {
    return (
      <Section title={say("Challenge a friend")}>
        <ShareChallenge code={code} />
        {!hasServer && <Button kind="quiet" href={CHALLENGE_PATH}>{say("Paste a reply")}</Button>}
      </Section>
    );
  }
  return (
    <Section title={say("Send your reply")}>
      <p class="muted">
        {by_someone_here
          ? say("{name} can see your result here already. This link leads to it.", { name })
          : say("{name} sees your result only when you send this link back.", { name })}
      </p>
      <ShareChallenge reply main={!by_someone_here} code={code} />
    </Section>
  );
}
