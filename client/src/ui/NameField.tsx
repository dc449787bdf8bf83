import { useEffect, useState } from "preact/hooks";
import { useMe } from "../api/useMe.ts";
import { say } from "../app/messages.ts";
import { remembered } from "../app/remembered.ts";
import { TextField } from "./TextField.tsx";

/** What is typed outlasts a reload, such as a change of language makes. */
const unsent = remembered<string | null>("typed-name", null);

/** The name in a form: the one that this player used last, until they type another. */
export function useName(): [string, (name: string) => void] {
  const known = useMe().data?.name;
  const [typed, setTyped] = useState(unsent.peek());
  useEffect(() => {
    unsent.value = typed;
    return () => unsent.value = null;
  }, [typed]);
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
}

export function NameField(props: Props) {
  return (
    <TextField
      label={say("Your name")}
      detail={say("What the others see at the table")}
      autocomplete="given-name"
      autocapitalize="words"
      {...props}
    />
  );
}
