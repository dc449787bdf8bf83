import { Button } from "../ui/Button.tsx";
import { inWords } from "./entries.ts";
import { usePad } from "./usePad.ts";
import { entriesWaiting } from "./words.ts";

/** What was last written, with the way to take it back, and how much has yet to reach the server. */
export function LatestEntry() {
  const { view, outbox, latest, waiting } = usePad();
  const words = latest ? inWords(view, latest) : "Nothing written yet";
  const undo = () => outbox.add(view.game, { what: "undo", strikes: latest!.id }, `Undo: ${words}`);
  return (
    <div class="pad-latest">
      <Button kind="quiet" label={`Undo: ${words}`} disabled={!latest} onClick={undo}>Undo</Button>
      <p class="muted clipped">{words}</p>
      {waiting > 0 && <p class="pad-pending">{entriesWaiting(waiting)}</p>}
    </div>
  );
}
