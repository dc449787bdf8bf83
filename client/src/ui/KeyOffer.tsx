import { useMe } from "../api/useMe.ts";
import { say } from "../app/messages.ts";
import { Button } from "./Button.tsx";

/** The way to You, while the offer of a key is waiting there. */
export function KeyOffer() {
  return useMe().data?.offer_key
    ? <Button kind="quiet" href="/you">{say("Keep your games safe")}</Button>
    : null;
}
