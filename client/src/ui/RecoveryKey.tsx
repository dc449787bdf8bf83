import { render } from "preact";
import { answer, api } from "../api/client.ts";
import { say } from "../app/messages.ts";
import { Button } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { Share } from "./Share.tsx";
import "./RecoveryKey.css";

/** A key is shown only once, so its dialog belongs to no screen: a rematch must not close it. */
export async function showNewKey(): Promise<void> {
  const { key } = await answer(api.POST("/api/me/key"));
  const place = document.body.appendChild(document.createElement("div"));
  const close = () => {
    render(null, place);
    place.remove();
  };
  render(<KeyDialog recoveryKey={key} onClose={close} />, place);
}

function KeyDialog({ recoveryKey, onClose }: { recoveryKey: string; onClose: () => void }) {
  const done = <Button kind="main" onClick={onClose}>{say("I have written it down")}</Button>;
  return (
    <Dialog title={say("Your recovery key")} footer={done} onClose={onClose}>
      <p>{say("Write this down, or take a picture of it. It is not shown again.")}</p>
      <Share text={recoveryKey} what="key" />
      <p class="muted">
        {say(
          "If your games are ever missing, choose “I have a recovery key” on the home page. Whoever has the key can play as you.",
        )}
      </p>
    </Dialog>
  );
}
