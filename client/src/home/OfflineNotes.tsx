import { ErrorBoundary, lazy } from "preact-iso";
import { offer } from "../api/offlinePlay.ts";
import { offlinePlay, outOfReach } from "../api/onPhone.ts";
import { say } from "../app/messages.ts";
import { engineState } from "../engine/engine.ts";

const OfflineOffer = lazy(() => import("./OfflineOffer.tsx"));

/** The offer of playing without a connection, or why that has stopped working. Mostly nothing. */
export function OfflineNotes() {
  const state = engineState.value;
  if (offlinePlay.value && state.status === "failed") {
    return <p class="panel" role="alert">{say("For now, games need a connection.")} {state.message}</p>;
  }
  if (offer.value !== "due" || outOfReach.value) return null;
  return (
    <ErrorBoundary>
      <OfflineOffer />
    </ErrorBoundary>
  );
}
