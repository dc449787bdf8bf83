import { useRoute } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { answer, api, Refusal } from "../api/client.ts";
import type { ClubPreview } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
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
import { clubPath, CLUBS_PATH } from "./paths.ts";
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

function Invited({ invite }: { invite: string }) {
  const navigate = useNavigate();
  const body = { invite };
  const asked = useAnswer(() => api.POST("/api/clubs/knock", { body }));
  const { data: club, failure, reload, retry } = asked;
  const [changing, setChanging] = useState(false);
  const [waited, setWaited] = useState(false);
  useRefresh(asked, REFRESH_SECONDS);
  useEffect(() => {
    if (club?.id) navigate(clubPath(club.id), true);
    if (club?.asked_as) setWaited(true);
  }, [club?.id, club?.asked_as]);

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
  if (!club || club.id) return <Loading />;
  return (
    <Page title={club.name}>
      <LanguageChoice />
      <p role="status">
        {waited && !club.asked_as
          ? say("You were not let in. Check the name with a member, and ask again.")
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
  const { invite } = useRoute().params;
  return <Invited key={invite} invite={invite} />;
}
