import { say } from "../app/messages.ts";

/** On the static site, in the place of friends' tables and clubs. */
export function NeedsHost() {
  return (
    <p>
      {say(
        "Friends’ tables and clubs need a host: one of you installs this free game on a computer, runs “ohhell” there, and shares the link that it shows.",
      )}
    </p>
  );
}
