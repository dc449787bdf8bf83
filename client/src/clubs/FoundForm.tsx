import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { requireName, useName } from "../ui/NameField.tsx";
import { Select } from "../ui/Select.tsx";
import { TextField } from "../ui/TextField.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { clubPath } from "./paths.ts";
import "./clubs.css";

export interface Origin {
  /** The table or pad whose people and games the club starts with. */
  room?: string;
  /** A pad's, one of which may be the founder's. */
  names?: string[];
}

export function FoundForm({ room, names }: Origin) {
  const navigate = useNavigate();
  const [name, setName] = useState("");
  const [you, setYou] = useName();
  // Undefined until they have said, and null for someone who only keeps score.
  const [picked, setPicked] = useState<string | null>();
  const onPad = picked === undefined ? names?.find((written) => written === you) : picked;
  const seated = room && !names;
  const [submit, error] = useSubmit(async () => {
    if (names && onPad === undefined) throw new Error(say("Say which of the players you are."));
    const body = { name, room, you: seated ? undefined : onPad ?? requireName(you) };
    const { id } = await answer(api.POST("/api/clubs", { body }));
    navigate(clubPath(id));
  });
  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label={say("The club’s name")}
        placeholder={say("The Sunday table")}
        autocomplete="off"
        value={name}
        onInput={setName}
      />
      {names && (
        <Select
          label={say("Which one are you?")}
          options={[
            { value: undefined, label: say("Choose a name") },
            ...names.map((written) => ({ value: written, label: written })),
            { value: null, label: say("None of them") },
          ]}
          value={onPad}
          onChange={setPicked}
        />
      )}
      {(!room || onPad === null) && (
        <TextField label={say("Your name")} autocapitalize="words" value={you} onInput={setYou} />
      )}
      {error && <p class="error" role="alert">{error}</p>}
      <Button submit kind="main">{say("Start the club")}</Button>
    </form>
  );
}
