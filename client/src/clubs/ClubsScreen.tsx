import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import { Page } from "../ui/Page.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { TextField } from "../ui/TextField.tsx";
import { FoundForm } from "./FoundForm.tsx";
import { clubPath, pastedPath } from "./paths.ts";

function PasteLink() {
  const navigate = useNavigate();
  const [pasted, setPasted] = useState("");
  const [error, setError] = useState<string>();

  function open(event: Event) {
    event.preventDefault();
    const path = pastedPath(pasted);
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
      <Button submit>{say("Open the link")}</Button>
    </form>
  );
}

export default function ClubsScreen() {
  const { data: clubs, failure, retry } = useAnswer(() => api.GET("/api/clubs"));
  return (
    <Page title={say("Clubs")}>
      {!clubs && <Unanswered failure={failure} retry={retry} />}
      {clubs && (
        <div class="stack">
          {clubs.map(({ id, name }) => <MenuButton key={id} href={clubPath(id)} title={name} />)}
          {clubs.length
            ? (
              <Disclosure title={say("Start another club")}>
                <FoundForm replace />
              </Disclosure>
            )
            : (
              <section class="panel stack">
                <h2>{say("Start a club")}</h2>
                <p>
                  {say(
                    "A club keeps the standings of people who play together, online or with real cards. Only its members can see it.",
                  )}
                </p>
                <FoundForm replace />
              </section>
            )}
          <Disclosure title={say("Join a club")}>
            <PasteLink />
          </Disclosure>
        </div>
      )}
    </Page>
  );
}
