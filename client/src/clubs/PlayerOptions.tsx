import { useState } from "preact/hooks";
import type { RosterRow } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/Select.tsx";
import type { ClubProps } from "./InClub.tsx";
import { NameDialog } from "./NameDialog.tsx";
import { isUnclaimed, OwnLink } from "./OwnLink.tsx";

interface Props extends ClubProps {
  row: RosterRow;
  onClose: () => void;
}

function Rename({ row: { player, name }, send, onClose }: Props) {
  return (
    <NameDialog
      title={say("Rename {name}", { name: isolated(name) })}
      label={say("Name")}
      initial={name}
      yes={say("Save")}
      onName={(name) => send("rename", { player, name })}
      onClose={onClose}
    />
  );
}

function Merge({ club, row: { player, name, member }, send, onClose }: Props) {
  const [kept, setKept] = useState<RosterRow>();
  const others = club.roster.filter((other) => other.player !== player);
  const options = [
    { value: undefined, label: say("Choose a name") },
    ...others.map((other) => ({ value: other.player, label: other.name })),
  ];
  return (
    <Dialog title={say("Merge two names")} onClose={onClose}>
      <Select
        label={say("{name} is the same person as", { name: isolated(name) })}
        options={options}
        value={kept?.player}
        onChange={(number) => setKept(others.find(({ player }) => player === number))}
      />
      {kept && (
        <p>
          {say("The games of {gone} go to {kept}, and only that name stays. This cannot be undone.", {
            gone: isolated(name),
            kept: isolated(kept.name),
          })}
        </p>
      )}
      {member && kept?.member && (
        <p>{say("Both have joined, and a name has one phone. The other will no longer see the club.")}</p>
      )}
      <Button
        kind="main"
        disabled={!kept}
        onClick={() => send("merge", { player, into: kept!.player }).then(onClose)}
      >
        {say("Merge")}
      </Button>
    </Dialog>
  );
}

function HandOn({ row: { player, name }, send, onClose }: Props) {
  return (
    <Confirm
      title={say("Hand the club on to {name}?", { name: isolated(name) })}
      yes={say("Hand it on")}
      onConfirm={() => send("hand-on", { player })}
      onClose={onClose}
    >
      {say("They become a keeper. You stay a member, and stop being a keeper.")}
    </Confirm>
  );
}

function Remove({ row: { player, name }, send, onClose }: Props) {
  return (
    <Confirm
      title={say("Remove {name}?", { name: isolated(name) })}
      yes={say("Remove")}
      onConfirm={() => send("remove", { player })}
      onClose={onClose}
    >
      {say(
        "They leave the standings, and can no longer see the club. Their games are kept, so nobody else’s results change, and you can put them back.",
      )}
    </Confirm>
  );
}

const STEPS = { OwnLink, Rename, Merge, HandOn, Remove };

/** What a keeper can do with one name on the roster. */
export function PlayerOptions(props: Props) {
  const { club, row: { player, name, member, keeper, removed }, send, onClose } = props;
  const [step, setStep] = useState<keyof typeof STEPS>();
  if (step) {
    const Step = STEPS[step];
    return <Step {...props} />;
  }
  const other = player !== club.you;
  return (
    <Dialog title={name} onClose={onClose}>
      <div class="stack">
        {isUnclaimed(props.row) && (
          <MenuButton
            title={say("Send a link of their own")}
            onClick={() => setStep("OwnLink")}
          />
        )}
        <MenuButton title={say("Rename")} onClick={() => setStep("Rename")} />
        {club.roster.length > 1 && (
          <MenuButton
            title={say("Merge with another name")}
            detail={say("When two names are one person")}
            onClick={() => setStep("Merge")}
          />
        )}
        {member && other && (
          <>
            <MenuButton
              title={keeper ? say("Make an ordinary member") : say("Make a keeper")}
              detail={say("Keepers can change names, games and the link")}
              onClick={() => send("keeper", { player, keeper: !keeper }).then(onClose)}
            />
            <MenuButton
              title={say("Hand the club on")}
              detail={say("They keep it in your place")}
              onClick={() => setStep("HandOn")}
            />
          </>
        )}
        {removed
          ? <MenuButton title={say("Put back")} onClick={() => send("add", { name }).then(onClose)} />
          : other && <MenuButton title={say("Remove from the club")} onClick={() => setStep("Remove")} />}
      </div>
    </Dialog>
  );
}
