import { useRoute } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { answer, api, Refusal } from "../api/client.ts";
import type { ClubPreview } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useMe } from "../api/useMe.ts";
import { useRefresh } from "../api/useRefresh.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { requireName, useName } from "../ui/NameField.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, ProblemPage } from "../ui/Status.tsx";
import { TextField } from "../ui/TextField.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { clubPath, CLUBS_PATH, invitePath } from "./paths.ts";
import "./clubs.css";

const REFRESH_SECONDS = 3;

function WhoAreYou({ club, onName }: { club: ClubPreview; onName: (name: string) => Promise<unknown> }) {
  const [name, setName] = useName();
  const [submit, error] = useSubmit(async () => await onName(requireName(name)));
  return (
    <section class="panel stack">
      <h2>{say("Who are you?")}</h2>
      <div class="club-names row">
        {club.unclaimed.map((name) => (
          <Button key={name} onClick={() => onName(name)}>
            {say("I’m {name}", { name: isolated(name) })}
          </Button>
        ))}
      </div>
      <form class="stack" onSubmit={submit}>
        <TextField
          label={club.unclaimed.length ? say("Or type your name") : say("Your name")}
          detail={say("A member then lets you in.")}
          autocomplete="given-name"
          autocapitalize="words"
          value={name}
          error={error}
          onInput={setName}
        />
        <Button submit kind="main">{say("Ask to join")}</Button>
      </form>
    </section>
  );
}

interface Link {
  invite: string;
  /** The end of someone's own link. */
  token?: string;
}

/** Nothing is spent until the tap, so a link opened on the wrong phone still works on the right one. */
function Welcome({ club, invite, token }: Required<Link> & { club: ClubPreview }) {
  const navigate = useNavigate();
  const me = useMe().data;
  const name = isolated(club.invited_as!);

  async function enter() {
    const { id } = await answer(api.POST("/api/clubs/enter", { body: { invite, token } }));
    navigate(clubPath(id!), true);
  }

  if (!me) return <Loading />;
  const isAnothers = me.name && me.name.toLowerCase() !== club.invited_as!.toLowerCase();
  return (
    <Page title={club.name}>
      <LanguageChoice />
      <section class="club-offer panel stack">
        <h2>{say("A link for {name}", { name })}</h2>
        {club.id
          ? (
            <>
              <p>{say("This phone is in the club already. The link is unused, so you can pass it on.")}</p>
              <Button kind="main" href={clubPath(club.id)}>{say("Open the club")}</Button>
            </>
          )
          : (
            <>
              <p>
                {isAnothers
                  ? say(
                    "This phone plays as {name}. If you have borrowed it, open the link on your own: it works only once.",
                    { name: isolated(me.name!) },
                  )
                  : say("It works once, so use it on the phone that you play on.")}
              </p>
              <Button kind="main" onClick={enter}>{say("I’m {name}", { name })}</Button>
              <Button kind="quiet" href={invitePath(invite)}>{say("That is not my name")}</Button>
            </>
          )}
      </section>
    </Page>
  );
}

function Invited({ invite, token }: Link) {
  const navigate = useNavigate();
  const body = { invite, token };
  const asked = useAnswer(() => api.POST("/api/clubs/knock", { body }));
  const { data: club, failure, reload, retry } = asked;
  const [changing, setChanging] = useState(false);
  const [waited, setWaited] = useState(false);
  useRefresh(asked, REFRESH_SECONDS);
  useEffect(() => {
    if (club?.id && !club.invited_as) navigate(clubPath(club.id), true);
    if (club?.asked_as) setWaited(true);
  }, [club?.id, club?.invited_as, club?.asked_as]);

  async function ask(name: string) {
    await answer(api.POST("/api/clubs/ask", { body: { invite, name } }));
    setChanging(false);
    reload();
  }

  if (failure && (!club || failure instanceof Refusal)) {
    return (
      <ProblemPage title={say("A club")} message={failure.message} retry={retry}>
        <Button href={CLUBS_PATH}>{say("Your clubs")}</Button>
      </ProblemPage>
    );
  }
  if (token && club?.invited_as) return <Welcome club={club} invite={invite} token={token} />;
  if (!club || club.id) return <Loading />;
  return (
    <Page title={club.name}>
      <LanguageChoice />
      <p role="status">
        {waited && !club.asked_as
          ? say("You were not let in. Check the name with a member, and ask again.")
          : token && !club.asked_as
          ? say("This link has been used or replaced. You can still ask to join.")
          : say("You are invited to this club. Its members see its standings, and join its games.")}
      </p>
      {club.asked_as && !changing
        ? (
          <section class="panel stack">
            <h2>{say("You have asked to join as {name}", { name: isolated(club.asked_as) })}</h2>
            <p>
              {say(
                "Tell any member to open the club and let you in. You can wait here, or come back to this link later.",
              )}
            </p>
            <Button kind="quiet" onClick={() => setChanging(true)}>{say("That is not my name")}</Button>
          </section>
        )
        : <WhoAreYou club={club} onName={ask} />}
      <Button kind="quiet" href="/recover">{say("I have a key")}</Button>
    </Page>
  );
}

export default function JoinClubScreen() {
  const { invite, token } = useRoute().params;
  return <Invited key={`${invite}/${token}`} invite={invite} token={token} />;
}
