import type { Me } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import { showNewKey } from "../ui/RecoveryKey.tsx";

export function KeyPanel({ me, onChange }: { me: Me; onChange: () => void }) {
  const make = () => showNewKey().then(onChange);
  return (
    <section class="panel stack">
      <h2>{say("Recovery key")}</h2>
      <p>
        {me.has_key
          ? say(
            "You have a key, which brings your name and games back on any browser. If you have lost it, replace it.",
          )
          : say(
            "A key that you write down brings your name and games back, if this browser forgets you or the game moves to a new address.",
          )}
      </p>
      {me.has_key
        ? (
          <ConfirmButton
            label={say("Replace my key")}
            title={say("Replace your key?")}
            yes={say("Make a new key")}
            onConfirm={make}
          >
            {say("Your old key will stop working. Browsers that have your games keep them.")}
          </ConfirmButton>
        )
        : <Button onClick={make}>{say("Get my key")}</Button>}
      <Button kind="quiet" href="/recover">{say("I have a recovery key")}</Button>
    </section>
  );
}
