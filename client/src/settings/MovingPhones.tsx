import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { TransferLink } from "../api/types.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayCount } from "../app/messages.ts";
import { transferPath } from "../app/paths.ts";
import { Button } from "../ui/Button.tsx";
import { QrCode } from "../ui/Invitation.tsx";
import { Reach } from "../ui/Reach.tsx";
import { ShareLink } from "../ui/Share.tsx";
import { TextField } from "../ui/TextField.tsx";

function PastedLink() {
  const navigate = useNavigate();
  const [pasted, setPasted] = useState("");

  function follow(text: string) {
    const path = transferPath(text);
    if (path) navigate(path);
    else setPasted(text);
  }

  const error = pasted.trim() && say("That is not a transfer link. Paste the whole of it.");
  return (
    <TextField
      label={say("Or paste one from your old phone")}
      autocomplete="off"
      value={pasted}
      error={error}
      onInput={follow}
    />
  );
}

export function MovingPhones() {
  const [link, setLink] = useState<TransferLink | null>(null);
  const makeLink = async () => setLink(await answer(api.POST("/api/transfers")));
  return (
    <section class="panel stack">
      <h2>{say("Moving to another phone")}</h2>
      <p>{say("A transfer link brings your name and games to another browser, with nothing to type.")}</p>
      {link
        ? (
          <>
            <QrCode path={link.path} label={say("QR code of your transfer link")} />
            <ShareLink path={link.path} />
            <Reach />
            <p class="muted">
              {sayCount(
                "Open it on the other phone within a minute. It works once, and whoever opens it can play as you, so keep it to yourself.",
                "Open it on the other phone within {count} minutes. It works once, and whoever opens it can play as you, so keep it to yourself.",
                link.minutes,
              )}
            </p>
          </>
        )
        : (
          <>
            <Button onClick={makeLink}>{say("Make a transfer link")}</Button>
            <PastedLink />
          </>
        )}
    </section>
  );
}
