import { say } from "../app/messages.ts";

/** Stands in for whatever the phone cannot do by itself. */
export function NeedsSignal() {
  return (
    <p class="panel" role="status">
      {say(
        "No connection. You can play against the computer. Everything else is back once you have a signal.",
      )}
    </p>
  );
}
