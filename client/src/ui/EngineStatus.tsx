import { say } from "../app/messages.ts";
import { engineState } from "../engine/engine.ts";
import { Banner } from "./Banner.tsx";
import "./EngineStatus.css";

/** On the static site: how far the engine has got, or why there can be no game. */
export function EngineStatus() {
  const state = engineState.value;
  if (state.status === "failed") return <p class="engine-trouble" role="alert">{state.message}</p>;
  return (
    <Banner>
      {state.status === "starting" && (state.blocked
        ? say("The game is in use in another tab. Close that one to play here.")
        : say("Getting the game ready…"))}
      {state.status === "fetching" && (
        <label class="engine-progress">
          {say("Downloading the game…")}
          <progress value={state.loaded} max={state.total} />
        </label>
      )}
    </Banner>
  );
}
