import { say } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import type { FriendsProps } from "./seats.ts";

/** A way back for anyone who was removed by mistake. */
export function Removed({ view, send }: FriendsProps) {
  return (
    <>
      {[...new Set(view.removed)].map((name) => (
        <Button
          key={name}
          kind="quiet"
          onClick={() => send("readmit", { name })}
        >
          {say("Let {name} back in", { name: isolated(name) })}
        </Button>
      ))}
    </>
  );
}
