import { say } from "../app/messages.ts";

/** What someone should know before they begin. */
export function Terms() {
  return (
    <p>
      {say(
        "Everyone plays the same cards against the same computers, in their own time. You have one go, with no hints, and can stop and come back. After each hand you see how the others did.",
      )}
    </p>
  );
}
