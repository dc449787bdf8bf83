import type { ClubPage, ClubStanding } from "../api/types.ts";
import { useHistoryState } from "../app/history.ts";
import { say, sayCount } from "../app/messages.ts";
import { score } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Section } from "../ui/Section.tsx";
import { type Column, Ranking } from "./Ranking.tsx";

const COLUMNS: Column<ClubStanding>[] = [
  { title: say("Played"), cell: ({ played }) => played, extra: true },
  { title: say("Won"), cell: ({ won }) => won },
  { title: say("Average"), cell: ({ average }) => score(Math.round(average)) },
  { title: say("Points"), cell: ({ points }) => points, main: true },
];

/** The rows without those who have long been absent, and the button that brings them back. */
export function useFolded<Row extends { player: number }>(
  club: ClubPage,
  rows: Row[],
  among: ClubStanding[],
) {
  const [whole, setWhole] = useHistoryState("absent-shown", false);
  const absent = new Set(
    among.filter((row) => row.absent && row.player !== club.you).map((row) => row.player),
  );
  const shown = whole ? rows : rows.filter(({ player }) => !absent.has(player));
  const folded = rows.length - shown.length;
  const unfold = folded > 0 && (
    <Button kind="quiet" onClick={() => setWhole(true)}>
      {sayCount(
        "Show {count} who has not played for a year",
        "Show {count} who have not played for a year",
        folded,
      )}
    </Button>
  );
  return [shown, unfold] as const;
}

export function StandingsTable({ club, rows }: { club: ClubPage; rows: ClubStanding[] }) {
  const [shown, unfold] = useFolded(club, rows, rows);
  return (
    <>
      <Ranking club={club} label={say("Standings")} rows={shown} columns={COLUMNS} />
      {unfold}
    </>
  );
}

export function AllTime({ club }: { club: ClubPage }) {
  return (
    <Section title={say("All time")}>
      <div class="club-standings panel stack">
        <StandingsTable club={club} rows={club.standings} />
      </div>
    </Section>
  );
}
