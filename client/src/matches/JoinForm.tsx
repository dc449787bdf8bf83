import type { ComponentProps } from "preact";
import { say, sayAs } from "../app/messages.ts";
import { NameForm } from "../ui/NameField.tsx";

type Props = ComponentProps<typeof NameForm>;

/** Asks the name under which someone is in a match. */
export function JoinForm(props: Pick<Props, "onName"> & Partial<Props>) {
  return (
    <NameForm
      action={sayAs("deal a game", "Play")}
      detail={say("What the others see in the results")}
      {...props}
    />
  );
}
