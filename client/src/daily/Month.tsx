import { useState } from "preact/hooks";
import type { DailyCalendar } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { IconButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { DayLink, STATES } from "./DayLink.tsx";
import { daysOf, monthName, monthOf, weekday, WEEKDAYS } from "./days.ts";
import "./Month.css";

/** The calendar, a month at a time. */
export function Month({ calendar, shown }: { calendar: DailyCalendar; shown?: string }) {
  const [month, setMonth] = useState(monthOf(shown ?? calendar.today));
  return (
    <nav class="month" aria-label={say("Calendar")}>
      <header data-repeats>
        <IconButton
          icon="back"
          label={say("Previous month")}
          disabled={month <= calendar.first_day && calendar.days.every(({ day }) => month <= day)}
          onClick={() => setMonth(monthOf(month, -1))}
        />
        <h3 aria-live="polite">{monthName(month)}</h3>
        <IconButton
          icon="onward"
          label={say("Next month")}
          disabled={month === monthOf(calendar.today)}
          onClick={() => setMonth(monthOf(month, 1))}
        />
      </header>
      <p class="month-key muted">
        <span>
          <Icon name={STATES.made.mark} /> {STATES.made.word}
        </span>
        <span>
          <Icon name={STATES.missed.mark} /> {STATES.missed.word}
        </span>
      </p>
      <div class="month-weekdays" aria-hidden="true">
        {WEEKDAYS.map((name) => <span key={name}>{name}</span>)}
      </div>
      <div class="month-days" style={{ "--first": weekday(month) }}>
        {daysOf(month).map((day) => <DayLink key={day} calendar={calendar} shown={shown} day={day} />)}
      </div>
    </nav>
  );
}
