import type { DailyCalendar } from "../api/types.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { Card } from "../cards/Card.tsx";
import { Tile } from "../ui/Tile.tsx";

function todaysState({ days, today }: DailyCalendar): string {
  const attempt = days.find(({ day }) => day === today);
  if (!attempt) return days.length ? say("Not played yet") : say("One hand a day");
  if (!attempt.score) return say("Finish your hand");
  return attempt.score.bid === attempt.score.taken ? say("Bid made") : sayAs("today’s deal", "Played");
}

export function DailyTile({ calendar }: { calendar?: DailyCalendar }) {
  const streak = calendar?.streak;
  return (
    <Tile
      href="/daily"
      title={say("Daily Deal")}
      detail={calendar ? todaysState(calendar) : say("One hand a day")}
      badge={streak ? sayCount("{count}-day streak", "{count}-day streak", streak) : undefined}
    >
      <Card card="7D" />
    </Tile>
  );
}
