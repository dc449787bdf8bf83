import type { ComponentChildren } from "preact";
import { Button } from "../ui/Button.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { type NewEntry, withId } from "./entries.ts";
import { usePad } from "./usePad.ts";

export interface ChangeProps {
  onDone: () => void;
}

interface Props extends ChangeProps {
  action: string;
  /** What to write, or what is wrong with what was typed. */
  entry: NewEntry | string;
  children: ComponentChildren;
}

/** A change after which the server plans the hands again, so it is sent at once and not left to wait. */
export function ChangeForm({ action, entry, onDone, children }: Props) {
  const { live, game: { game } } = usePad();
  const [submit, error] = useSubmit(async () => {
    if (typeof entry === "string") throw new Error(entry);
    await live.send("entries", { game, entries: [withId(entry)] });
    onDone();
  });
  return (
    <form class="stack" onSubmit={submit}>
      {children}
      {error && <p class="error" role="alert">{error}</p>}
      <Button kind="main" submit>{action}</Button>
    </form>
  );
}
