import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { easy } from "../app/easy.ts";
import { say } from "../app/messages.ts";
import { Confirm } from "../ui/Confirm.tsx";

/** The handler for Take back, and its question. A shaky hand that aims at the button above may hit it instead. */
export function useTakeBack(takeBack: () => unknown): [() => unknown, ComponentChildren] {
  const [asking, setAsking] = useState(false);
  const question = asking && (
    <Confirm
      title={say("Take back your last move?")}
      yes={say("Take it back")}
      no={say("Let it stand")}
      onConfirm={takeBack}
      onClose={() => setAsking(false)}
    >
      {say("The hand will count as helped.")}
    </Confirm>
  );
  return [easy.value ? () => setAsking(true) : takeBack, question];
}
