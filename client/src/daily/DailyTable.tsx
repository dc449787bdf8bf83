import { say } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { useHintButton } from "../coach/hints.tsx";
import { OneHandSummary } from "../coach/OneHandSummary.tsx";
import { type LiveProps, LiveTable } from "../table/LiveTable.tsx";
import { ReviewLink } from "../table/ReviewLink.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { dayName, dayPath } from "./days.ts";

/** A table at a day's deal: the real attempt, or practice, which alone has hints. */
export function DailyTable(props: LiveProps) {
  const { id, kind } = props.view;
  const day = props.view.day!;
  const hints = useHintButton(props.view);
  const isPractice = kind === "practice";
  const summary = (
    <OneHandSummary detail={dotted(isPractice ? say("Practice") : say("Daily Deal"), dayName(day))}>
      <Button kind="main" href={dayPath(day) + (isPractice ? `?practice=${id}` : "")}>
        {say("See how you compare")}
      </Button>
      <ReviewLink />
    </OneHandSummary>
  );
  const exit = <IconButton icon="close" label={say("Back to the Daily Deal")} href={dayPath(day)} />;
  return <LiveTable {...props} {...isPractice && { ...hints, exit }} summary={summary} sheet={null} />;
}
