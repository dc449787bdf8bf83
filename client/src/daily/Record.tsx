import type { DailyCalendar } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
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
          {dotted(
            sayCount("{made} of {count} bid made", "{made} of {count} bids made", scores.length, { made }),
            sayCount("Best streak: {count} day", "Best streak: {count} days", calendar.best_streak),
          )}
        </p>
      )}
      <Month calendar={calendar} shown={shown} />
      <p class="muted">
        {say("Made or missed, each day’s hand adds to your streak. Past days can be played as practice.")}
      </p>
    </Dialog>
  );
}
