import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Invitation } from "../ui/Invitation.tsx";
import { Select } from "../ui/Select.tsx";
import type { ChangeProps } from "./changes.tsx";
import { at, usePad } from "./usePad.ts";

export function Inviting() {
  const { code, invite } = usePad().view;
  return (
    <>
      <p>Anyone with this can follow the score live, on a phone or a big screen.</p>
      <Invitation code={code} invite={invite!} />
    </>
  );
}

export function HandingOn({ onDone }: ChangeProps) {
  const { view, live } = usePad();

  async function reply(name: string, granted: boolean) {
    await live.send(() => api.POST("/api/pads/{id}/hand-on", { params: at(view), body: { name, granted } }));
    onDone();
  }

  if (!view.volunteers.length) {
    return (
      <>
        <p>
          They open the pad on their own phone, and choose “Offer to keep score” in its menu. You then say
          yes.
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
            <b>{isolated(name)}</b> offers to keep score. You would go on following it.
          </p>
          <Button kind="main" onClick={() => reply(name, true)}>Hand the pad to {isolated(name)}</Button>
          <Button onClick={() => reply(name, false)}>No, thanks</Button>
        </div>
      ))}
    </>
  );
}

export function Offering() {
  const { view, live } = usePad();
  const [name, setName] = useState(view.columns[0].name);
  const options = [...view.columns.map(({ name }) => name), "A spectator"].map((name) => ({
    value: name,
    label: name,
  }));
  const offer = () =>
    live.send(() => api.POST("/api/pads/{id}/volunteer", { params: at(view), body: { name } }));
  if (view.volunteered) {
    return <p role="status">Your offer is on the keeper’s phone. The pad is yours once they say yes.</p>;
  }
  return (
    <>
      <Select label="Who are you?" options={options} value={name} onChange={setName} />
      <Button kind="main" onClick={offer}>Make the offer</Button>
    </>
  );
}
