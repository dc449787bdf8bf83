import { useState } from "preact/hooks";
import { offer } from "../api/offlinePlay.ts";
import { say } from "../app/messages.ts";
import { engineState } from "../engine/engine.ts";
import { MenuButton } from "../ui/Button.tsx";
import OfflinePlay from "../ui/OfflinePlay.tsx";
import { toast } from "../ui/Toast.tsx";

/** It stays until its dialog has been read. */
export default function OfflineOffer() {
  const [asking, setAsking] = useState(false);

  function close() {
    offer.value = "answered";
    if (engineState.value.status === "off") toast(say("You can turn this on at any time in Settings."));
  }

  return (
    <>
      <MenuButton
        kind="calling"
        title={say("Play without a connection")}
        detail={say("The signal dropped earlier. Games against the computer can work without one.")}
        onClick={() => setAsking(true)}
      />
      {asking && <OfflinePlay onClose={close} />}
    </>
  );
}
