import type { ComponentChildren } from "preact";
import { cameFrom } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { MenuButton } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Countdown } from "./Countdown.tsx";
import { dayName, dayPath } from "./days.ts";
import type { Calendar } from "./useCalendar.ts";
import { Week } from "./Week.tsx";
import { dealName, todaysState } from "./words.ts";

export interface Day {
  calendar: Calendar;
  day: string;
}

export function Today({ calendar }: Pick<Day, "calendar">) {
  return <MenuButton href="/daily" title={say("Today’s deal")} detail={todaysState(calendar)} />;
}

function wayBack({ calendar, day }: Day): string {
  if (cameFrom() === "/you") return "/you";
  return day === calendar.today ? "/" : "/daily";
}

interface Props extends Day {
  hero: ComponentChildren;
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** What is around a day's deal or result: its name, the other days that want attention, and the streak. */
export function DayPage({ calendar, day, children, ...parts }: Props) {
  const { today, days, turnsAt } = calendar;
  const open = days.findLast((other) => !other.score && ![day, today].includes(other.day));
  return (
    <Page
      title={dealName(calendar, day)}
      subtitle={<time dateTime={day}>{dayName(day)}</time>}
      back={wayBack({ calendar, day })}
      {...parts}
    >
      {children}
      {open && (
        <MenuButton
          kind="calling"
          href={dayPath(open.day)}
          title={say("Finish {deal}", { deal: dealName(calendar, open.day) })}
          detail={say("It still counts for its day")}
        />
      )}
      <Week calendar={calendar} shown={day} />
      {day === today ? <Countdown until={turnsAt} /> : <Today calendar={calendar} />}
    </Page>
  );
}
