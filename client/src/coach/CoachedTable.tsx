import { type LiveProps, LiveTable } from "../table/LiveTable.tsx";
import { Button } from "../ui/Button.tsx";
import { OneHandSummary } from "./OneHandSummary.tsx";
import { ReviewLink } from "./ReviewLink.tsx";
import { useHintButton } from "./hints.tsx";

export function SoloTable(props: LiveProps) {
  return <LiveTable {...props} {...useHintButton(props.view)} />;
}

/** One hand played again, or a past Daily Deal. */
export function PracticeTable(props: LiveProps) {
  const summary = (
    <OneHandSummary detail="That was practice, so it counts for nothing.">
      <ReviewLink kind="main" />
      <Button kind="quiet" href="/">Home</Button>
    </OneHandSummary>
  );
  return <LiveTable {...props} {...useHintButton(props.view)} summary={summary} sheet={null} />;
}
