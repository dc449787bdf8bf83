import { useRoute } from "preact-iso";
import { api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { learned } from "../app/preferences.ts";
import { Page } from "../ui/Page.tsx";
import { Loading, Problem, ProblemPage } from "../ui/Status.tsx";
import { type Day, DayPage, Today } from "./DayPage.tsx";
import { isDay } from "./days.ts";
import { Offer } from "./Offer.tsx";
import { Patience } from "./Patience.tsx";
import { Result } from "./Result.tsx";
import { useCalendar } from "./useCalendar.ts";

function Finished({ practice, ...shown }: Day & { practice?: string }) {
  const params = { path: { day: shown.day }, query: { practice } };
  const { data: result, failure } = useAnswer(() => api.GET("/api/daily/{day}", { params }));
  if (result) return <Result {...shown} result={result} />;
  const hero = (
    <div class="result-grade">
      <Patience failure={failure} doing={say("Comparing your hand…")} />
    </div>
  );
  return <DayPage {...shown} hero={hero} />;
}

function whyNoDeal({ calendar, day }: Day): string | null {
  if (!isDay(day)) return say("That is not a date. The link may have been cut short.");
  if (day > calendar.today) return say("That day’s cards have not been dealt yet.");
  if (calendar.days.some((played) => played.day === day)) return null;
  return day < calendar.first_day ? say("That day was before this server’s first Daily Deal.") : null;
}

export default function DailyScreen() {
  const { params, query: { practice } } = useRoute();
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
  const attempt = calendar.days.find((played) => played.day === day);
  if (attempt?.score || practice) {
    return <Finished key={`${day} ${practice}`} calendar={calendar} day={day} practice={practice} />;
  }
  const newcomer = !learned.value && !calendar.days.length;
  const offer = <Offer day={day} isToday={day === calendar.today} open={attempt} newcomer={newcomer} />;
  return <DayPage key={day} calendar={calendar} day={day} hero={offer} />;
}
