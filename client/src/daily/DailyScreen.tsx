import { useRoute } from "preact-iso";
import { api } from "../api/client.ts";
import { say } from "../app/messages.ts";
import { learned } from "../app/preferences.ts";
import { MenuButton } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, Problem, ProblemPage } from "../ui/Status.tsx";
import { Countdown } from "./Countdown.tsx";
import { dayName, dayPath, isDay } from "./days.ts";
import { Offer } from "./Offer.tsx";
import { Patiently } from "./Patiently.tsx";
import { Record } from "./Record.tsx";
import { Result } from "./Result.tsx";
import { type Calendar, useCalendar } from "./useCalendar.ts";
import { dealName, dealNumber, todaysState } from "./words.ts";
import "./DailyScreen.css";

interface Props {
  calendar: Calendar;
  day: string;
}

function Today({ calendar }: Pick<Props, "calendar">) {
  return <MenuButton href="/daily" title={say("Today’s deal")} detail={todaysState(calendar)} />;
}

/** The other days that want attention: today, and the latest attempt left open. */
function OtherDays({ calendar, day }: Props) {
  const open = calendar.days.findLast((other) => !other.score && ![day, calendar.today].includes(other.day));
  return (
    <>
      {day !== calendar.today && <Today calendar={calendar} />}
      {open && (
        <MenuButton
          href={dayPath(open.day)}
          title={say("Finish Daily Deal #{number}", { number: dealNumber(calendar, open.day) })}
          detail={say("It still counts for its day")}
        />
      )}
    </>
  );
}

function Day({ calendar, day, practice }: Props & { practice?: string }) {
  const attempt = calendar.days.find((played) => played.day === day);
  const otherDays = <OtherDays calendar={calendar} day={day} />;
  const record = <Record calendar={calendar} shown={day} />;
  if (!attempt?.score && !practice) {
    const newcomer = !learned.value && !calendar.days.length;
    return (
      <>
        <div class="stack">
          <Offer day={day} isToday={day === calendar.today} open={attempt} newcomer={newcomer} />
          {otherDays}
        </div>
        {record}
      </>
    );
  }
  const ask = () => api.GET("/api/daily/{day}", { params: { path: { day }, query: { practice } } });
  return (
    <Patiently ask={ask} doing={say("Comparing your hand…")}>
      {(result) => (
        <>
          <Result calendar={calendar} day={day} result={result}>{otherDays}</Result>
          {record}
        </>
      )}
    </Patiently>
  );
}

function whyNoDeal({ calendar, day }: Props): string | null {
  if (!isDay(day)) return say("That is not a date. The link may have been cut short.");
  if (day > calendar.today) return say("That day’s cards have not been dealt yet.");
  return day < calendar.first_day ? say("That day was before this server’s first Daily Deal.") : null;
}

export default function DailyScreen() {
  const { params, query } = useRoute();
  const { data: calendar, failure, reload } = useCalendar();
  if (!calendar) {
    return failure
      ? <ProblemPage title={say("Daily Deal")} message={failure.message} retry={reload} />
      : <Loading />;
  }
  const day = params.day || calendar.today;
  const problem = whyNoDeal({ calendar, day });
  if (problem) {
    return (
      <Page title={say("No deal that day")}>
        <Problem message={problem} />
        <Today calendar={calendar} />
      </Page>
    );
  }
  return (
    <Page
      key={`${day} ${query.practice}`}
      title={dealName(calendar, day)}
      subtitle={
        <>
          <time dateTime={day}>{dayName(day)}</time>
          {day === calendar.today && <Countdown until={calendar.turnsAt} />}
        </>
      }
      back={day === calendar.today ? "/" : "/daily"}
      wide
    >
      <div class="panels">
        <Day calendar={calendar} day={day} practice={query.practice} />
      </div>
    </Page>
  );
}
