import { Refusal } from "../api/client.ts";
import { say } from "../app/messages.ts";
import { Loading, Problem } from "../ui/Status.tsx";

/** The wait for an answer. A busy server can take longer to work out par than one request waits. */
export function Patience({ failure, doing }: { failure?: Error; doing: string }) {
  if (failure instanceof Refusal) return <Problem message={failure.message} />;
  return (
    <Loading>
      {doing}
      {failure && (
        <small>{say("No answer yet. This carries on by itself, as long as you are connected.")}</small>
      )}
    </Loading>
  );
}
