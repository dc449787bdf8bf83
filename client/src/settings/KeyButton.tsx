import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { ShownKey } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { MenuButton } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Reach } from "../ui/Reach.tsx";
import { Share } from "../ui/Share.tsx";
import { toast } from "../ui/Toast.tsx";
import { fetchKey, KeyCard } from "./KeyCard.tsx";

/** The row that shows the reader their key. */
export function KeyButton({ title, onShown }: { title: string; onShown?: () => void }) {
  const [shown, setShown] = useState<ShownKey>();

  async function show() {
    setShown(await fetchKey());
    onShown?.();
  }

  async function replace() {
    await answer(api.POST("/api/me/key"));
    // The old key must not stay on the screen if the new one cannot be fetched.
    setShown(await fetchKey().catch(() => undefined));
    toast(say("Your key has been replaced."));
  }

  return (
    <>
      <MenuButton
        lead={<Icon name="key" />}
        title={title}
        detail={say("Your key brings your games to any phone")}
        onClick={show}
      />
      {shown && (
        <Dialog title={say("Your key")} onClose={() => setShown(undefined)}>
          <p>{say("Scan it with your other phone. Or choose “I have a key” there, and type the letters.")}</p>
          <KeyCard shown={shown} />
          <p>{say("Write it down, in case this phone is lost. Whoever has it can play as you.")}</p>
          {shown.others && (
            <p class="muted">{say("Your earlier key can’t be shown here, but it still works.")}</p>
          )}
          <div class="stack">
            <Share key={shown.key} text={shown.link} what="key" unseen />
            <Reach />
          </div>
          <ConfirmButton
            kind="quiet"
            label={say("Replace my key")}
            title={say("Replace your key?")}
            yes={say("Make a new key")}
            onConfirm={replace}
          >
            {say("Every key that you have had will stop working. Browsers that have your games keep them.")}
          </ConfirmButton>
        </Dialog>
      )}
    </>
  );
}
