import clsx from "clsx";
import type { DailyCalendar, PlayedDay } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { dayName, dayPath } from "./days.ts";
import { hasDeal, isMade } from "./words.ts";
import "./DayLink.css";

export const STATES = {
  made: { mark: "check", word: sayAs("a day’s bid", "made") },
  missed: { mark: "close", word: sayAs("a day’s bid", "missed") },
  unfinished: { mark: "onward", word: say("unfinished") },
} satisfies Record<string, { mark: IconName; word: string }>;

function stateOf({ score }: PlayedDay): keyof typeof STATES {
  if (!score) return "unfinished";
  return isMade(score) ? "made" : "missed";
}

/** A day leads to its result, or to its deal. `shown` is the day whose page this is. */
export function DayLink({ calendar, day, shown }: { calendar: DailyCalendar; day: string; shown?: string }) {
  const date = Number(day.slice(-2));
  const attempt = calendar.days.find((played) => played.day === day);
  if (!hasDeal(calendar, day)) {
    return <span class="day" aria-hidden="true">{date}</span>;
  }
  const state = attempt && stateOf(attempt);
  return (
    <a
      href={dayPath(day)}
      class={clsx("day", state ? `day-${state}` : day === calendar.today && "day-ready")}
      aria-label={say("{day}: {state}", {
        day: dayName(day),
        state: state ? STATES[state].word : say("not played"),
      })}
      aria-current={day === shown && "page"}
    >
      {date} {state && <Icon name={STATES[state].mark} />}
    </a>
  );
}
