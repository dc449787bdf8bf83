import { api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { gamePath } from "../games/describe.ts";
import { type LiveProps, LiveTable } from "../table/LiveTable.tsx";
import { Button } from "../ui/Button.tsx";
import { useHintButton } from "./hints.tsx";
import { OneHandSummary } from "./OneHandSummary.tsx";
import { ReviewLink } from "./ReviewLink.tsx";

export function SoloTable(props: LiveProps) {
  return <LiveTable {...props} {...useHintButton(props.view)} />;
}

/** One hand played again, often in the middle of a game that is waiting. */
export function PracticeTable(props: LiveProps) {
  const latest = useAnswer(() => api.GET("/api/games")).data?.games.find(({ kind }) => kind !== "pad");
  const waiting = latest?.status === "playing" && latest;
  const summary = (
    <OneHandSummary detail="That was practice, so it counts for nothing.">
      {waiting && <Button kind="main" href={gamePath(waiting)}>Back to your game</Button>}
      <ReviewLink kind={waiting ? "quiet" : "main"} />
      <Button kind="quiet" href="/">Home</Button>
    </OneHandSummary>
  );
  return <LiveTable {...props} {...useHintButton(props.view)} summary={summary} sheet={null} />;
}
