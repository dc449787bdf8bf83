import type { DailyCalendar } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { Month } from "./Month.tsx";
import { isMade } from "./words.ts";

interface Props {
  calendar: DailyCalendar;
  shown?: string;
  onClose: () => void;
}

/** The player's figures and calendar. */
export function Record({ calendar, shown, onClose }: Props) {
  const scores = calendar.days.flatMap(({ score }) => score ?? []);
  const made = scores.filter(isMade).length;
  return (
    <Dialog title={say("Your Daily Deals")} onClose={onClose}>
      {scores.length > 0 && (
        <p>
          {sayCount("{made} of {count} bid made", "{made} of {count} bids made", scores.length, { made })}
          <br />
          {sayCount("Best streak: {count} day", "Best streak: {count} days", calendar.best_streak)}
        </p>
      )}
      {/* The day that is chosen may be the one whose page is behind this. */}
      <div onClick={({ target }) => (target as Element).closest("a") && onClose()}>
        <Month calendar={calendar} shown={shown} />
      </div>
      <p class="muted">
        {say("Made or missed, each day’s hand adds to your streak. Past days can be played as practice.")}
      </p>
    </Dialog>
  );
}
