import { useState } from "preact/hooks";
import type { DailyCalendar } from "../api/types.ts";
import { dayAfter } from "../app/days.ts";
import { say } from "../app/messages.ts";
import { range } from "../app/range.ts";
import { dotted } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Section } from "../ui/Section.tsx";
import { DayLink } from "./DayLink.tsx";
import { weekday, WEEKDAYS } from "./days.ts";
import { Record } from "./Record.tsx";
import { streakOf } from "./words.ts";
import "./Week.css";

/** The streak and the last seven days, with the way to all the others. `shown` is the day whose page this is. */
export function Week({ calendar, shown }: { calendar: DailyCalendar; shown?: string }) {
  const [open, setOpen] = useState(false);
  const { today, streak } = calendar;
  const run = streak > 0 && streakOf(streak);
  return (
    <Section
      title={shown ? run || say("This week") : dotted(say("Daily Deal"), run)}
      action={<Button kind="quiet" onClick={() => setOpen(true)}>{say("Calendar")}</Button>}
    >
      <div class="week">
        {range(-6, 0).map((step) => dayAfter(today, step)).map((day) => (
          <div key={day}>
            <DayLink calendar={calendar} day={day} shown={shown} />
            <small aria-hidden="true">{WEEKDAYS[weekday(day) - 1]}</small>
          </div>
        ))}
      </div>
      {open && <Record calendar={calendar} shown={shown} onClose={() => setOpen(false)} />}
    </Section>
  );
}
