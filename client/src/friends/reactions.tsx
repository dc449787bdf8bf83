import { useState } from "preact/hooks";
import type { News } from "../api/types.ts";
import { gameTitle } from "../app/title.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { FriendsProps } from "./seats.ts";
import "./reactions.css";

type Reaction = NonNullable<News["reaction"]>;

export const REACTIONS: Record<Reaction, string> = {
  "oh-hell": gameTitle.replace(/!?$/, "!"),
  "nice-one": "Nice one",
  "oops": "Oops",
  "ha": "Ha!",
  "thinking": "Hmm…",
  "thanks": "Thanks",
};

export function ReactButton({ view, send }: FriendsProps) {
  const [open, setOpen] = useState(false);
  if (view.seat === null) return null;

  function react(reaction: Reaction) {
    setOpen(false);
    return send("react", { reaction });
  }

  return (
    <>
      <IconButton icon="speech" label="Say something" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="Say something" onClose={() => setOpen(false)}>
          <div class="reactions">
            {Object.entries(REACTIONS).map(([reaction, words]) => (
              <Button
                key={reaction}
                onClick={() => react(reaction as Reaction)}
              >
                {words}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
