import type { ComponentProps } from "preact";
import { say } from "../app/messages.ts";
import { NameField } from "../ui/NameField.tsx";

export function MatchName(props: ComponentProps<typeof NameField>) {
  return <NameField detail={say("What the others see in the results")} {...props} />;
}
