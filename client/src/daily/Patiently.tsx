import type { ComponentChildren } from "preact";
import { type Call, Refusal } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { Loading, Problem } from "../ui/Status.tsx";

interface Props<T> {
  /** Must be safe to repeat. */
  ask: () => Call<T>;
  /** Shown while waiting. */
  doing: string;
  children: (answer: T) => ComponentChildren;
}

/** Asks until answered. A busy server can take longer to choose the day's deal than one request waits. */
export function Patiently<T>({ ask, doing, children }: Props<T>) {
  const { data, failure } = useAnswer(ask);
  if (data) return <>{children(data)}</>;
  if (failure instanceof Refusal) return <Problem message={failure.message} />;
  return (
    <Loading>
      {doing}
      {failure && (
        <small>
          {say(
            "No answer yet. This carries on by itself, as long as you are connected.",
          )}
        </small>
      )}
    </Loading>
  );
}
