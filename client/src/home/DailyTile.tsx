import type { DailyCalendar } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Card } from "../cards/Card.tsx";
import { streakOf, todaysState } from "../daily/words.ts";
import { Tile } from "../ui/Tile.tsx";

export function DailyTile({ calendar }: { calendar?: DailyCalendar }) {
  const streak = calendar?.streak;
  return (
    <Tile
      href="/daily"
      title={say("Daily Deal")}
      detail={calendar ? todaysState(calendar) : say("One hand a day")}
      badge={streak ? streakOf(streak) : undefined}
    >
      <Card card="7D" />
    </Tile>
  );
}
