import { api } from "../api/client.ts";
import type { BoardRow, ClubPage, WeekRow } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useRefresh } from "../api/useRefresh.ts";
import { say, sayAs } from "../app/messages.ts";
import { useToday } from "../app/today.ts";
import { Button } from "../ui/Button.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { type Column, Ranking } from "./Ranking.tsx";

const REFRESH_SECONDS = 15;
/** The coach only goes through a hand while someone is asking. */
const GRADING_SECONDS = 2;

const TODAY: Column<BoardRow>[] = [
  { title: sayAs("column", "Bid"), cell: ({ bid }) => bid, extra: true },
  { title: say("Took"), cell: ({ taken }) => taken, extra: true },
  { title: say("Points"), cell: ({ points }) => points, main: true },
  { title: say("Accuracy"), cell: ({ accuracy }) => accuracy ?? "…" },
];

const WEEK: Column<WeekRow>[] = [
  { title: say("Played"), cell: ({ days }) => days },
  { title: say("Made"), cell: ({ made }) => made },
  { title: say("Points"), cell: ({ points }) => points, main: true },
];

export function DailyBoard({ club }: { club: ClubPage }) {
  const day = useToday();
  const params = { path: { id: club.id }, query: { day } };
  const asked = useAnswer(() => api.GET("/api/clubs/{id}/daily", { params }), [day]);
  const board = asked.data;
  const grading = board?.today?.some(({ accuracy }) => accuracy === null);
  useRefresh(asked, grading ? GRADING_SECONDS : REFRESH_SECONDS);
  if (!board) return <Unanswered failure={asked.failure} retry={asked.retry} />;
  const weekTitle = board.today ? say("This week") : say("This week, before today");
  return (
    <>
      {board.today
        ? <Ranking club={club} label={say("Today’s Daily")} rows={board.today} columns={TODAY} />
        : (
          <>
            <p>{say("Play today’s hand to see how the others did.")}</p>
            <Button kind="main" href="/daily">{say("Play the Daily Deal")}</Button>
          </>
        )}
      {board.week.length > 0 && (
        <>
          <h3>{weekTitle}</h3>
          <Ranking club={club} label={weekTitle} rows={board.week} columns={WEEK} />
        </>
      )}
    </>
  );
}
