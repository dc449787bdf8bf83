import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { openPastedLink } from "../app/pastedLinks.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Section } from "../ui/Section.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { TextField } from "../ui/TextField.tsx";
import { Calls } from "./Calls.tsx";
import { FoundForm } from "./FoundForm.tsx";
import { clubPath } from "./paths.ts";

function PasteLink() {
  const navigate = useNavigate();
  const [pasted, setPasted] = useState("");
  const [error, setError] = useState<string>();

  function open(event: Event) {
    event.preventDefault();
    const path = openPastedLink(pasted);
    if (path) navigate(path);
    else setError(say("That is not a club’s link. Ask a member to send it again."));
  }

  return (
    <form class="stack" onSubmit={open}>
      <TextField
        label={say("The club’s link")}
        detail={say("Open the link that a member sent you, or paste it here.")}
        autocomplete="off"
        autocapitalize="none"
        value={pasted}
        error={error}
        onInput={setPasted}
      />
      <Button submit kind="main">{say("Open the link")}</Button>
    </form>
  );
}

type Form = "found" | "join";

/** The reader's clubs and who is waiting in them, and the ways into another. */
export function OwnClubs() {
  const { data: clubs, failure, retry } = useAnswer(() => api.GET("/api/clubs"));
  const [form, setForm] = useUnfinished<Form | null>("club-form", null);
  const close = () => setForm(null);
  return (
    <Section title={say("Clubs")}>
      {!clubs && <Unanswered failure={failure} retry={retry} />}
      {clubs && (
        <div class="menu">
          {clubs.map(({ id, name }) => (
            <MenuButton key={id} href={clubPath(id)} lead={<Icon name="crown" />} title={name} />
          ))}
          <MenuButton
            lead={<Icon name="plus" />}
            title={say("Start a club")}
            detail={clubs.length ? undefined : say("Standings for people who play together")}
            onClick={() => setForm("found")}
          />
          <MenuButton
            lead={<Icon name="people" />}
            title={say("Join a club")}
            onClick={() => setForm("join")}
          />
        </div>
      )}
      {clubs?.map((club) => <Calls key={club.id} club={club} />)}
      {form === "found" && (
        <Dialog title={say("Start a club")} onClose={close}>
          <p>
            {say(
              "A club keeps the standings of people who play together, online or with real cards. Only its members can see it.",
            )}
          </p>
          <FoundForm />
        </Dialog>
      )}
      {form === "join" && (
        <Dialog title={say("Join a club")} onClose={close}>
          <PasteLink />
        </Dialog>
      )}
    </Section>
  );
}
