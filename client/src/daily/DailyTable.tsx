import { say } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { useHintButton } from "../coach/hints.tsx";
import { OneHandSummary } from "../coach/OneHandSummary.tsx";
import { type LiveProps, LiveTable } from "../table/LiveTable.tsx";
import { ReviewLink } from "../table/ReviewLink.tsx";
import { TakeBack } from "../table/TakeBack.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { dayName, dayPath } from "./days.ts";

/** A table at a day's deal: the real attempt, or practice, which alone has hints. */
export function DailyTable(props: LiveProps) {
  const { id, title, offers_hints: isPractice } = props.view;
  const day = props.view.day!;
  const hints = useHintButton(props.view);
  const summary = (
    <OneHandSummary detail={dotted(title, dayName(day))}>
      <Button kind="main" href={dayPath(day) + (isPractice ? `?practice=${id}` : "")}>
        {say("See how you compare")}
      </Button>
      <ReviewLink />
      <TakeBack send={props.live.send} />
    </OneHandSummary>
  );
  const exit = <IconButton icon="close" label={say("Back to the Daily Deal")} href={dayPath(day)} />;
  return <LiveTable {...props} {...isPractice && { ...hints, exit }} summary={summary} sheet={null} />;
}
