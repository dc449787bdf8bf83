import { useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { ChallengeInvitation } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useMe } from "../api/useMe.ts";
import { hasServer } from "../app/address.ts";
import { challengePath, hasChallenge } from "../app/challengeLinks.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayCount } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { dotted, isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { Page } from "../ui/Page.tsx";
import { Section } from "../ui/Section.tsx";
import { Loading, Problem } from "../ui/Status.tsx";
import { TextField } from "../ui/TextField.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { Welcome } from "../ui/Welcome.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { Opponents } from "./Opponents.tsx";
import { matchPath } from "./paths.ts";

interface Props {
  link: string;
  invitation: ChallengeInvitation;
}

const TERMS = say("You have one go, with no hints, and can stop and come back. After each hand you compare.");

function Play({ link, kind }: { link: string; kind?: "plain" }) {
  const navigate = useNavigate();

  async function join(name: string) {
    navigate(tablePath((await answer(api.POST("/api/challenges/join", { body: { link, name } }))).id), true);
  }

  return <JoinForm kind={kind} onName={join} />;
}

function size({ sizes, levels }: ChallengeInvitation): string {
  return dotted(
    sayCount("{count} hand", "{count} hands", sizes.length),
    sayCount("{count} player", "{count} players", levels.length),
  );
}

function Invitation({ link, invitation }: Props) {
  const name = isolated(invitation.names[0]);
  const hero = (
    <Welcome>
      <p>{say("Play the cards that {name} had, against the same computers.", { name })} {TERMS}</p>
    </Welcome>
  );
  return (
    <Page title={say("{name} challenges you", { name })} subtitle={size(invitation)} hero={hero}>
      <Play link={link} />
      <Opponents {...invitation} />
      <LanguageChoice />
      {hasServer && <Button kind="quiet" href="/recover">{say("I have a key")}</Button>}
    </Page>
  );
}

/** A chat app's own browser knows nobody, and in a family's chat anyone may tap the reply. */
function Reply({ link, invitation }: Props) {
  const navigate = useNavigate();
  const [name, friend] = invitation.names.map(isolated);
  // The first answer to arrive stands, so no other is offered while one is on its way.
  const [claimed, setClaimed] = useState<number>();
  const owner = useMe().data?.name;

  async function claim(player: number) {
    setClaimed(player);
    const asked = api.POST("/api/challenges/claim", { body: { link, player } });
    const { match } = await answer(asked).finally(() => setClaimed(undefined));
    navigate(matchPath(match), true);
  }

  return (
    <Page
      title={say("{friend} has answered {name}’s challenge", { friend, name })}
      subtitle={size(invitation)}
      hero={
        <Welcome>
          <p>{say("To see how it went, say who you are.")}</p>
        </Welcome>
      }
    >
      {owner && !invitation.names.includes(owner) && (
        <p>
          {say("This phone plays as {name}, who cannot play these cards once you have seen the results.", {
            name: isolated(owner),
          })}
        </p>
      )}
      <Button kind="main" disabled={claimed === 1} onClick={() => claim(0)}>
        {say("I am {name}", { name })}
      </Button>
      <Button disabled={claimed === 0} onClick={() => claim(1)}>
        {say("I am {name}", { name: friend })}
      </Button>
      <Section title={say("Someone else? Play the same cards")}>
        <p class="muted">{TERMS}</p>
        <Play kind="plain" link={link} />
      </Section>
      <LanguageChoice />
    </Page>
  );
}

/** A home-screen app has no address bar, and a link may be another site's. */
function Paste({ failure, retry }: { failure?: Error; retry?: () => void }) {
  const navigate = useNavigate();
  const [link, setLink] = useState("");
  const [submit, error] = useSubmit(async () => {
    await answer(api.POST("/api/challenges/knock", { body: { link } }));
    navigate(challengePath(encodeURIComponent(link)), true);
  });
  return (
    <Page back="/together" title={say("Open a challenge")}>
      {failure && <Problem message={failure.message} retry={retry} />}
      <form class="stack" onSubmit={submit}>
        <TextField
          label={say("The link that you were sent")}
          detail={say("Paste a challenge, or the reply to one")}
          autocomplete="off"
          spellcheck={false}
          value={link}
          error={error}
          onInput={setLink}
        />
        <Button submit kind={retry ? "plain" : "main"} disabled={!link.trim()}>{say("Open the link")}</Button>
      </form>
    </Page>
  );
}

function Opened({ link }: { link: string }) {
  const navigate = useNavigate();
  const ask = () => api.POST("/api/challenges/knock", { body: { link } });
  const { data: invitation, failure, retry } = useAnswer(ask);
  useEffect(() => {
    if (invitation?.began) navigate(matchPath(invitation.match), true);
  }, [invitation]);
  if (failure) return <Paste failure={failure} retry={retry} />;
  if (!invitation || invitation.began) return <Loading />;
  const Screen = invitation.names.length > 1 ? Reply : Invitation;
  return <Screen link={link} invitation={invitation} />;
}

/** Where a challenge or its reply leads. Opening it begins nothing. */
export default function ChallengeScreen() {
  const { url } = useLocation();
  const [link, setLink] = useState(location.href);
  useEffect(() => {
    // On a server the router does not notice a change after the `#`.
    const follow = () => setLink(location.href);
    if (hasChallenge(location.href)) follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [url]);
  return hasChallenge(link) ? <Opened key={link} link={link} /> : <Paste />;
}
