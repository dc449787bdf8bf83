import { say } from "../app/messages.ts";
import { type EngineState, engineState, IN_ANOTHER_TAB } from "../engine/engine.ts";
import { Banner } from "./Banner.tsx";
import "./EngineStatus.css";

function wait(state: EngineState) {
  if (state.status === "starting") {
    return state.blocked ? IN_ANOTHER_TAB : say("Getting the game ready…");
  }
  return state.status === "fetching" && (
    <label class="engine-progress">
      {say("Downloading the game…")}
      <progress value={state.loaded} max={state.total} />
    </label>
  );
}

/** On the static site: how far the engine has got, or why there can be no game. */
export function EngineStatus() {
  const state = engineState.value;
  return state.status === "failed"
    ? <p class="engine-trouble" role="alert">{state.message}</p>
    : <Banner>{wait(state)}</Banner>;
}
