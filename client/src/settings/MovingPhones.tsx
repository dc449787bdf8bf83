import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { TransferLink } from "../api/types.ts";
import { Button } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import { QrCode } from "../ui/Invitation.tsx";
import { ShareLink } from "../ui/Share.tsx";
import { TextField } from "../ui/TextField.tsx";
import { transferPath } from "./transferPath.ts";

function PastedLink() {
  const { route } = useLocation();
  const [pasted, setPasted] = useState("");

  function follow(text: string) {
    const path = transferPath(text);
    if (path) route(path);
    else setPasted(text);
  }

  const error = pasted.trim() && "That is not a transfer link. Paste the whole of it.";
  return (
    <TextField
      label="Or paste one from your old phone"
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
      <h2>Moving to another phone</h2>
      <p>Your name and games belong to this browser. A transfer link brings them to another.</p>
      {link
        ? (
          <>
            <QrCode path={link.path} label="QR code of your transfer link" />
            <ShareLink path={link.path} />
            <p class="muted">
              Open it on the other phone within {link.minutes}{" "}
              minutes. It works once, and whoever opens it can play as you, so keep it to yourself.
            </p>
          </>
        )
        : (
          <>
            <Button onClick={makeLink}>Make a transfer link</Button>
            <PastedLink />
          </>
        )}
    </section>
  );
}

async function forget() {
  await answer(api.POST("/api/me/forget"));
  // A fresh page, as this one still holds the remembered settings.
  location.replace("/");
  localStorage.clear();
}

export function ForgetMe() {
  return (
    <ConfirmButton
      kind="quiet"
      label="Forget me"
      title="Forget you?"
      yes="Forget me for good"
      onConfirm={forget}
    >
      Your name, games, Daily results and settings are removed, and computers take your seats in unfinished
      games. This cannot be undone.
    </ConfirmButton>
  );
}
