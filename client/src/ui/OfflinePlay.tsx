import { useEffect, useState } from "preact/hooks";
import { erasePhonesGames, turnOn } from "../api/offlinePlay.ts";
import { offlinePlay } from "../api/onPhone.ts";
import { say } from "../app/messages.ts";
import { engineSize, engineState } from "../engine/engine.ts";
import { Button } from "./Button.tsx";
import { Confirm } from "./Confirm.tsx";
import { Dialog } from "./Dialog.tsx";
import { mayErasePhonesGames } from "./mayErase.tsx";
import { toast } from "./Toast.tsx";
import "./OfflinePlay.css";

const MB = 1024 * 1024;

/** For each question whose answer takes the engine off this phone. */
export const GAMES_END = say(
  "Any unfinished game against the computer on this phone is ended, with its scores so far.",
);

function Progress() {
  const state = engineState.value;
  return (
    <label class="offline-progress">
      {state.status === "fetching" ? say("Downloading the game…") : say("Getting the game ready…")}
      {state.status === "fetching" ? <progress value={state.loaded} max={state.total} /> : <progress />}
    </label>
  );
}

/** The download goes on if this is closed. */
function TurningOn({ onClose }: { onClose: () => void }) {
  const [size, setSize] = useState<number>();
  const state = engineState.value;
  useEffect(() => void engineSize().then(setSize, () => {}), []);

  async function fetchIt() {
    await turnOn();
    toast(say("New games against the computer now work without a connection."));
    onClose();
  }

  return (
    <Dialog title={say("Play without a connection")} onClose={onClose}>
      <p>
        {say(
          "Games against the computer will run on this phone, so a tunnel changes nothing. Finished ones join your other games once you have a signal.",
        )}
      </p>
      {state.status === "failed" && <p class="error" role="alert">{state.message}</p>}
      {state.status === "off" || state.status === "failed"
        ? (
          <Button kind="main" onClick={() => fetchIt().catch(() => {/* It is shown above. */})}>
            {size ? say("Download {size} MB", { size: Math.ceil(size / MB) }) : say("Download")}
          </Button>
        )
        : <Progress />}
    </Dialog>
  );
}

async function turnOff(): Promise<void> {
  if (await mayErasePhonesGames()) await erasePhonesGames();
}

function TurningOff({ onClose }: { onClose: () => void }) {
  return (
    <Confirm
      title={say("Stop playing without a connection?")}
      yes={say("Turn it off")}
      onConfirm={turnOff}
      onClose={onClose}
    >
      {say("This frees its space on this phone, and your finished games are kept.")} {GAMES_END}
    </Confirm>
  );
}

/** It asks one thing, whatever changes while it is open. */
export default function OfflinePlay({ onClose }: { onClose: () => void }) {
  const [wasOn] = useState(offlinePlay.peek());
  return wasOn ? <TurningOff onClose={onClose} /> : <TurningOn onClose={onClose} />;
}
