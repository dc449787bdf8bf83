import { useEffect, useRef, useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { PadView } from "../api/types.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayWith } from "../app/messages.ts";
import { padPath } from "../app/paths.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Invitation } from "../ui/Invitation.tsx";
import { Select } from "../ui/Select.tsx";
import { toast } from "../ui/Toast.tsx";
import type { ChangeProps } from "./ChangeForm.tsx";
import { usePad } from "./usePad.ts";

const DECLINED = say("Your offer to keep score was not taken up this time.");

export function Inviting() {
  const { code, invite } = usePad().view;
  return (
    <>
      <p>{say("Anyone with this can follow the score live, on a phone or a big screen.")}</p>
      <Invitation code={code} invite={invite!} />
    </>
  );
}

export function HandingOn({ onDone }: ChangeProps) {
  const { view, live } = usePad();

  async function reply(name: string, granted: boolean) {
    await live.send("hand-on", { name, granted });
    onDone();
  }

  if (!view.volunteers.length) {
    return (
      <>
        <p>
          {say(
            "They open the pad on their own phone, and choose “Offer to keep score” in its menu. You then say yes.",
          )}
        </p>
        <Invitation code={view.code} invite={view.invite!} />
      </>
    );
  }
  return (
    <>
      {view.volunteers.map((name) => (
        <div key={name} class="stack">
          <p>
            {sayWith("{name} offers to keep score. You would go on following it.", {
              name: <b>{isolated(name)}</b>,
            })}
          </p>
          <Button kind="main" onClick={() => reply(name, true)}>
            {say("Hand the pad to {name}", { name: isolated(name) })}
          </Button>
          <Button onClick={() => reply(name, false)}>{say("No, thanks")}</Button>
        </div>
      ))}
    </>
  );
}

function OfferForm() {
  const { view, live } = usePad();
  const names = [...view.columns.map(({ name }) => name), say("A spectator")];
  const [name, setName] = useState(names[0]);
  if (view.volunteered) {
    return (
      <p role="status">{say("Your offer is on the keeper’s phone. The pad is yours once they say yes.")}</p>
    );
  }
  return (
    <>
      {view.declined && <p>{DECLINED}</p>}
      <Select
        label={say("Who are you?")}
        options={names.map((name) => ({ value: name, label: name }))}
        value={name}
        onChange={setName}
      />
      <Button kind="main" onClick={() => live.send("volunteer", { name })}>{say("Make the offer")}</Button>
    </>
  );
}

/** A keeper whose phone has died cannot say yes. */
function CopyOffer({ onDone }: ChangeProps) {
  const navigate = useNavigate();
  const { id } = usePad().view;

  async function copy() {
    const own = await answer(api.POST("/api/pads/{id}/copy", { params: { path: { id } } }));
    onDone();
    navigate(padPath(own.id), true);
  }

  return (
    <>
      <p class="muted">{say("If the keeper’s phone is off, you can take the game so far to a new pad.")}</p>
      <Button onClick={copy}>{say("Go on from a copy")}</Button>
    </>
  );
}

export function Offering({ onDone }: ChangeProps) {
  const { winners } = usePad().view;
  return (
    <>
      <OfferForm />
      {!winners.length && <CopyOffer onDone={onDone} />}
    </>
  );
}

/** Tells a follower when their offer is turned down, whatever they are looking at by then. */
export function useDeclining({ declined }: PadView): void {
  const told = useRef(declined);
  useEffect(() => {
    if (declined && !told.current) toast(DECLINED);
    told.current = declined;
  }, [declined]);
}
