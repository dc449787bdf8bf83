import { useId, useRef, useState } from "preact/hooks";
import { answer, api } from "../../api/client.ts";
import { patiently } from "../../api/transmit.ts";
import { say } from "../../app/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Problem } from "../../ui/Status.tsx";
import { useAction } from "../../ui/useAction.ts";

const MB = 1024 * 1024;

export interface Pasting {
  pasted: string;
  setPasted: (cells: string) => void;
}

interface Props extends Pasting {
  id: string;
  /** In bytes. */
  largest: number;
  onRead: (draftId: string) => void;
}

export function FileChoice({ id, largest, pasted, setPasted, onRead }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const field = useId();
  const [failure, setFailure] = useState<{ message: string; ofFile: boolean }>();
  const size = largest / MB;

  const [send, reading] = useAction(async (file: Blob) => {
    const fail = (message: string) => setFailure({ message, ofFile: file instanceof File });
    // Checked here too, as a browser that is cut off in mid-upload never shows the server's reason.
    if (file.size > largest) return fail(say("A file can be at most {size} MB.", { size }));
    setFailure(undefined);
    const sent = { params: { path: { id } }, body: "", bodySerializer: () => file, ...patiently };
    await answer(api.POST("/api/clubs/{id}/imports", sent))
      .then((draft) => onRead(draft.id), (error) => fail(error.message));
  });

  function chosen(input: HTMLInputElement) {
    if (input.files?.length) send(input.files[0]);
    // So that the same file, once mended, can be chosen again.
    input.value = "";
  }

  return (
    <div class="file-choice stack" aria-busy={reading}>
      <input ref={picker} type="file" hidden onChange={(event) => chosen(event.currentTarget)} />
      <Button kind={pasted ? "plain" : "main"} disabled={reading} onClick={() => picker.current?.click()}>
        {say("Choose a file")}
      </Button>
      <p class="muted" role="status">
        {reading ? say("Reading…") : say("Excel or CSV, up to {size} MB", { size })}
      </p>
      {failure?.ofFile && <Problem message={failure.message} />}
      <label for={field}>{say("Or paste its cells, with their headings")}</label>
      <textarea
        id={field}
        rows={4}
        spellcheck={false}
        value={pasted}
        onInput={(event) => setPasted(event.currentTarget.value)}
      />
      {failure && !failure.ofFile && <Problem message={failure.message} />}
      <Button
        kind={pasted ? "main" : "plain"}
        disabled={reading || !pasted.trim()}
        onClick={() => send(new Blob([pasted]))}
      >
        {say("Read these cells")}
      </Button>
    </div>
  );
}
