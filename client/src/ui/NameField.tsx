import { useMe } from "../api/useMe.ts";
import { say } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { isolated } from "../app/words.ts";
import { Button } from "./Button.tsx";
import { TextField } from "./TextField.tsx";
import { useSubmit } from "./useSubmit.ts";

/** The name in a form: the one that this player used last, until they type another. */
export function useName(): [string, (name: string) => void] {
  const known = useMe().data?.name;
  // It outlasts a reload, such as a change of language makes, but not its tab: the phone may be borrowed.
  const [typed, setTyped] = useUnfinished<string | null>("typed-name", null);
  return [typed ?? known ?? "", setTyped];
}

/** Stops a form that would otherwise seat someone as "Guest". */
export function requireName(name: string): string {
  if (!name.trim()) throw new Error(say("Type your name, so that the others know who you are."));
  return name;
}

interface Props {
  value: string;
  onInput: (name: string) => void;
  detail?: string;
  error?: string;
  /** Changing the name is what the form is for. */
  deliberate?: boolean;
}

const renaming = (name: string) =>
  say("This phone plays as {name}, and this would change that name. If you have borrowed it, use your own.", {
    name: isolated(name),
  });

/** A name that is typed on the way into a game replaces the player's own, so that is said first. */
export function NameField({ detail = say("What the others see at the table"), deliberate, ...props }: Props) {
  const known = useMe().data?.name;
  const isAnother = known && !deliberate && !known.toLowerCase().startsWith(props.value.trim().toLowerCase());
  return (
    <TextField
      label={say("Your name")}
      detail={isAnother ? renaming(known) : detail}
      autocomplete="given-name"
      autocapitalize="words"
      {...props}
    />
  );
}

interface FormProps {
  /** The button that goes ahead. */
  action: string;
  kind?: "main" | "plain";
  detail?: string;
  onName: (name: string) => Promise<unknown>;
}

/** Asks the player's name, on the way to something that needs one. */
export function NameForm({ action, kind = "main", detail, onName }: FormProps) {
  const [name, setName] = useName();
  const [submit, error] = useSubmit(async () => await onName(requireName(name)));
  return (
    <form class="stack" onSubmit={submit}>
      <NameField detail={detail} value={name} error={error} onInput={setName} />
      <Button submit kind={kind}>{action}</Button>
    </form>
  );
}
