import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { erasePhonesGames } from "../api/offlinePlay.ts";
import { offlinePlay } from "../api/onPhone.ts";
import type { Me } from "../api/types.ts";
import { sendUnsentEntries } from "../api/unsent.ts";
import { hasServer } from "../app/address.ts";
import { clearStorage, reloadAt } from "../app/afresh.ts";
import { say, sayCount } from "../app/messages.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { mayErasePhonesGames } from "../ui/mayErase.tsx";
import { GAMES_END } from "../ui/OfflinePlay.tsx";

async function startAfresh(how: "/api/me/sign-out" | "/api/me/forget") {
  await sendUnsentEntries();
  await answer(api.POST(how));
  clearStorage();
  await erasePhonesGames();
  reloadAt("/");
}

async function signOut() {
  if (await mayErasePhonesGames()) await startAfresh("/api/me/sign-out");
}

function afterSigningOut({ browsers, has_key }: Me): string {
  if (browsers > 1) {
    return sayCount(
      "This browser starts afresh. Your name and games stay on your other browser.",
      "This browser starts afresh. Your name and games stay on your {count} other browsers.",
      browsers - 1,
    );
  }
  return has_key
    ? say(
      "This browser starts afresh. Only your key can bring your games back, so be sure that you have it.",
    )
    : say(
      "This is your only browser, and you have no key. You could never get your games back. Get a key first if you want to keep them.",
    );
}

function ForgetDialog({ me, onClose }: { me: Me; onClose: () => void }) {
  const keptElsewhere = me.browsers > 1 || me.has_key;
  return (
    <Dialog title={say("Forget you everywhere?")} onClose={onClose}>
      {keptElsewhere && (
        <>
          <p>
            {say("Only finished with this browser? Sign it out, and keep your games.")}{" "}
            {offlinePlay.value && GAMES_END}
          </p>
          <Button kind="main" onClick={signOut}>{say("Only sign this browser out")}</Button>
        </>
      )}
      <p>
        {hasServer
          ? say(
            "Forgetting you erases your name, games, Daily results and key, on every browser that has them. Computers take your seats in unfinished games. In a club, your results stay under “A former player”. This cannot be undone.",
          )
          : say("Forgetting you erases your name, games and Daily results. This cannot be undone.")}
      </p>
      <Button kind={keptElsewhere ? "plain" : "main"} onClick={() => startAfresh("/api/me/forget")}>
        {say("Forget me for good")}
      </Button>
      <Button onClick={onClose}>{say("Cancel")}</Button>
    </Dialog>
  );
}

export function SigningOut({ me }: { me: Me }) {
  const [asking, setAsking] = useState(false);
  const lastWayIn = me.browsers <= 1 && !me.has_key;
  const where = me.browsers > 1
    ? sayCount(
      "Your name and games are on this browser and {count} other.",
      "Your name and games are on this browser and {count} others.",
      me.browsers - 1,
    )
    : say("Your name and games are on this browser only.");
  return (
    <>
      <MenuButton title={say("Sign this browser out")} detail={where} onClick={() => setAsking(true)} />
      {asking && (
        <Confirm
          title={say("Sign this browser out?")}
          yes={lastWayIn ? say("Sign out and lose my games") : say("Sign out")}
          onConfirm={signOut}
          onClose={() => setAsking(false)}
        >
          {afterSigningOut(me)} {offlinePlay.value && GAMES_END}
        </Confirm>
      )}
    </>
  );
}

export function Forgetting({ me }: { me: Me }) {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <MenuButton title={say("Forget me")} onClick={() => setAsking(true)} />
      {asking && <ForgetDialog me={me} onClose={() => setAsking(false)} />}
    </>
  );
}
