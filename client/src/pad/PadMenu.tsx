import type { FunctionComponent } from "preact";
import { useState } from "preact/hooks";
import type { Rules } from "../api/types.ts";
import { hasServer } from "../app/address.ts";
import { say } from "../app/messages.ts";
import { padPath } from "../app/paths.ts";
import { range } from "../app/range.ts";
import { ruleSheetPath } from "../house-rules/link.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/Select.tsx";
import type { ChangeProps } from "./ChangeForm.tsx";
import { Dealing, Joining, Leaving, Renaming, SittingOut } from "./company.tsx";
import { HandingOn, Inviting, Offering } from "./handover.tsx";
import { Adding, Resizing, Shortening } from "./plan.tsx";
import { firstUnbegun } from "./game.ts";
import { type Pad, usePad } from "./usePad.ts";

interface MenuItem {
  title: string;
  Form: FunctionComponent<ChangeProps>;
  offered: (pad: Pad) => boolean;
}

function ChoosingGame() {
  const { view } = usePad();
  const [game, setGame] = useState(view.game - 1);
  const games = range(1, view.game - 1).reverse();
  const options = games.map((game) => ({ value: game, label: say("Game {game}", { game }) }));
  return (
    <>
      <Select label={say("Which game on this pad")} options={options} value={game} onChange={setGame} />
      <Button kind="main" href={padPath(view.id, { game })}>{say("Open game {game}", { game })}</Button>
    </>
  );
}

const keeps = ({ view }: Pad) => view.keeper;
/** During a correction, Undo and Cancel answer only for its hand, so nothing else is changed. */
const changes = (pad: Pad) => keeps(pad) && !pad.correcting;
const plans = (pad: Pad) => changes(pad) && !pad.isEarlier;
const hasUnplayedHand = (pad: Pad) => plans(pad) && pad.game.hands.some(({ result }) => !result);
const hasUnbegunHand = (pad: Pad) => plans(pad) && firstUnbegun(pad.game) <= pad.game.hands.length;

const INVITE: MenuItem = { title: say("Let others follow"), Form: Inviting, offered: () => true };
const ITEMS: MenuItem[] = [
  { title: say("Someone joins"), Form: Joining, offered: hasUnbegunHand },
  { title: say("Someone leaves"), Form: Leaving, offered: hasUnbegunHand },
  { title: say("Someone sits out"), Form: SittingOut, offered: hasUnplayedHand },
  { title: say("Change dealer"), Form: Dealing, offered: plans },
  { title: say("Add a hand"), Form: Adding, offered: plans },
  { title: say("Resize a hand"), Form: Resizing, offered: hasUnplayedHand },
  { title: say("Shorten the game"), Form: Shortening, offered: plans },
  { title: say("Change a name"), Form: Renaming, offered: changes },
  { title: say("Hand the pad on"), Form: HandingOn, offered: (pad) => hasServer && plans(pad) },
  {
    title: say("Correct an earlier game"),
    Form: ChoosingGame,
    offered: (pad) => keeps(pad) && pad.view.game > 1,
  },
  { title: say("Offer to keep score"), Form: Offering, offered: (pad) => !keeps(pad) },
];

export function PadMenu({ onClose }: { onClose: () => void }) {
  const pad = usePad();
  const { view, game, cutOff } = pad;
  const [chosen, choose] = useState<MenuItem>();
  if (chosen?.offered(pad)) {
    return (
      <Dialog key={chosen.title} title={chosen.title} onClose={onClose}>
        <chosen.Form onDone={onClose} />
      </Dialog>
    );
  }
  const rules = ruleSheetPath({ name: "", players: game.hands[0].order.length, rules: game.rules as Rules });
  const home = view.keeper ? say("The pad is kept with your games") : undefined;
  return (
    <Dialog title={say("Score pad")} onClose={onClose}>
      {hasServer && (
        <MenuButton
          title={INVITE.title}
          detail={view.code ? say("Code {code}", { code: view.code }) : undefined}
          onClick={() => choose(INVITE)}
        />
      )}
      <div class="pad-choices">
        {ITEMS.filter(({ offered }) => offered(pad)).map((item) => (
          <Button
            key={item.title}
            disabled={cutOff}
            onClick={() => choose(item)}
          >
            {item.title}
          </Button>
        ))}
      </div>
      {cutOff && <p class="muted">{say("These wait until the connection is back.")}</p>}
      <MenuButton href={rules} title={say("This game’s rules")} />
      <MenuButton href="/" title={say("Home")} detail={home} />
    </Dialog>
  );
}
