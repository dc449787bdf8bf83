import { useRoute } from "preact-iso";
import { api } from "../api/client.ts";
import { isPhonesTable, nodesInReach, phoneOnly } from "../api/onPhone.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { learned } from "../app/preferences.ts";
import { Page } from "../ui/Page.tsx";
import { Problem, UnansweredPage } from "../ui/Status.tsx";
import { type Day, DayPage, Today } from "./DayPage.tsx";
import { isDay } from "./days.ts";
import { Offer } from "./Offer.tsx";
import { Patience } from "./Patience.tsx";
import { Result } from "./Result.tsx";
import { useCalendar } from "./useCalendar.ts";
import { hasDeal } from "./words.ts";

function Finished({ practice, ...shown }: Day & { practice?: string }) {
  const params = { path: { day: shown.day }, query: { practice } };
  const { data: result, failure } = useAnswer(() => api.GET("/api/daily/{day}", { params }), [
    nodesInReach.value,
  ]);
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
  if (hasDeal(calendar, day)) return null;
  return day > calendar.today
    ? say("That day has not begun where you are. Each deal comes at your own midnight.")
    : say("That day was before the first Daily Deal.");
}

/** With no signal, the phone has its own attempts, and today's deal if it has not been begun. */
function whyNotOffline({ calendar, day }: Day, table?: string): string | null {
  if (!phoneOnly.value || (table ? isPhonesTable(table) : day === calendar.today)) return null;
  return table
    ? say("Your attempt at this deal is on the server. It is back once you have a signal.")
    : say("Past deals are back once you have a signal.");
}

export default function DailyScreen() {
  const { params, query: { practice } } = useRoute();
  const { data: calendar, failure, reload } = useCalendar();
  if (!calendar) return <UnansweredPage title={say("Daily Deal")} failure={failure} retry={reload} />;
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
  const offline = whyNotOffline({ calendar, day }, practice ?? attempt?.table);
  if (offline) return <DayPage calendar={calendar} day={day} hero={<p role="status">{offline}</p>} />;
  if (attempt?.score || practice) {
    return <Finished key={`${day} ${practice}`} calendar={calendar} day={day} practice={practice} />;
  }
  const newcomer = !learned.value && !calendar.days.length;
  const offer = <Offer day={day} today={calendar.today} open={attempt} newcomer={newcomer} />;
  return <DayPage key={day} calendar={calendar} day={day} hero={offer} />;
}
