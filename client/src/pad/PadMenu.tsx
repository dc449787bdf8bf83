import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../api/types.ts";
import { sheetPath } from "../house-rules/link.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { type ChangeProps, Dealing, Joining, Leaving, Renaming, Shortening } from "./changes.tsx";
import { HandingOn, Inviting, Offering } from "./handover.tsx";
import { usePad } from "./usePad.ts";

type Forms = Record<string, FunctionComponent<ChangeProps>>;

const INVITE = "Let others follow";
const KEEPERS: Forms = {
  "Someone joins": Joining,
  "Someone leaves": Leaving,
  "Change a name": Renaming,
  "Change dealer": Dealing,
  "Shorten the game": Shortening,
  "Hand the pad on": HandingOn,
};
const FOLLOWERS: Forms = { "Offer to keep score": Offering };
const FORMS: Forms = { [INVITE]: Inviting, ...KEEPERS, ...FOLLOWERS };

export function PadMenu({ onClose }: { onClose: () => void }) {
  const { view, live, waiting, hands } = usePad();
  const [title, setTitle] = useState<string>();
  if (title) {
    const Form = FORMS[title];
    return (
      <Dialog key={title} title={title} onClose={onClose}>
        <Form onDone={onClose} />
      </Dialog>
    );
  }
  const cutOff = waiting > 0 || live.status.value !== "live";
  const rules = sheetPath({ name: "", players: hands[0].order.length, rules: view.rules as Rules });
  return (
    <Dialog title="Score pad" onClose={onClose}>
      <MenuButton
        title={INVITE}
        detail={view.code ? `Code ${view.code}` : undefined}
        onClick={() => setTitle(INVITE)}
      />
      <div class="pad-choices">
        {Object.keys(view.keeper ? KEEPERS : FOLLOWERS).map((title) => (
          <Button
            key={title}
            disabled={cutOff}
            onClick={() => setTitle(title)}
          >
            {title}
          </Button>
        ))}
      </div>
      {cutOff && <p class="muted">These wait until the connection is back.</p>}
      <MenuButton href={rules} title="This game’s rules" />
      <MenuButton href="/" title="Home" detail={view.keeper ? "The pad is kept in My games" : undefined} />
    </Dialog>
  );
}
