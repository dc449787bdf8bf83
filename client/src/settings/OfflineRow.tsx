import { useState } from "preact/hooks";
import { offlinePlay } from "../api/onPhone.ts";
import { say, sayAs } from "../app/messages.ts";
import { engineState } from "../engine/engine.ts";
import { MenuButton } from "../ui/Button.tsx";
import OfflinePlay from "../ui/OfflinePlay.tsx";

/** A row of a menu. */
export function OfflineRow() {
  const [asking, setAsking] = useState(false);
  const state = engineState.value;
  const failed = offlinePlay.value && state.status === "failed";
  return (
    <>
      <MenuButton
        title={say("Play without a connection")}
        detail={failed ? state.message : say("Games against the computer, on this phone")}
        note={offlinePlay.value ? sayAs("a setting", "On") : sayAs("a setting", "Off")}
        onClick={() => setAsking(true)}
      />
      {asking && <OfflinePlay onClose={() => setAsking(false)} />}
    </>
  );
}
