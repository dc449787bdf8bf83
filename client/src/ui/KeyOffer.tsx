import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { useMe } from "../api/useMe.ts";
import { say } from "../app/messages.ts";
import { Button } from "./Button.tsx";
import { showNewKey } from "./RecoveryKey.tsx";
import { toast } from "./Toast.tsx";

function Offer({ onKey, onDecline }: { onKey: () => void; onDecline: () => void }) {
  const offer = useRef<HTMLElement>(null);
  // Once it has been in sight, it has been made, however it is left. If the server misses this, it is made again.
  useEffect(() => {
    let seen = false;
    const watcher = new IntersectionObserver(
      (changes) => seen ||= changes.some(({ isIntersecting }) => isIntersecting),
      { threshold: 0.5 },
    );
    watcher.observe(offer.current!);
    return () => {
      watcher.disconnect();
      if (seen) api.POST("/api/me/key/decline").catch(() => {});
    };
  }, []);
  return (
    <aside ref={offer} class="key-offer" aria-label={say("Recovery key")}>
      <p>{say("If this browser ever forgets you, a recovery key brings your games back.")}</p>
      <div class="row">
        <Button kind="quiet" onClick={onDecline}>{say("Not now")}</Button>
        <Button onClick={() => showNewKey().then(onKey)}>{say("Get my key")}</Button>
      </div>
    </aside>
  );
}

/** Offers a recovery key once, after a first finished game. At any other time it shows nothing. */
export function KeyOffer() {
  const due = useMe().data?.offer_key;
  const [answered, setAnswered] = useState(false);

  function decline() {
    setAnswered(true);
    toast(say("You can get a key at any time in Settings."));
  }

  return due && !answered ? <Offer onKey={() => setAnswered(true)} onDecline={decline} /> : null;
}
