import { useState } from "preact/hooks";
import { offer } from "../api/offlinePlay.ts";
import { say } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import OfflinePlay from "../ui/OfflinePlay.tsx";
import { toast } from "../ui/Toast.tsx";

function decline() {
  offer.value = "answered";
  toast(say("You can turn this on at any time in Settings."));
}

export default function OfflineOffer() {
  const [asking, setAsking] = useState(false);
  return (
    <aside class="panel stack">
      <p>{say("The signal dropped earlier. Games against the computer can work without one.")}</p>
      <Button onClick={() => setAsking(true)}>{say("Play without a connection")}</Button>
      <Button kind="quiet" onClick={decline}>{say("Not now")}</Button>
      {asking && <OfflinePlay onClose={() => setAsking(false)} />}
    </aside>
  );
}
