import { signal } from "@preact/signals";
import type { ClubPage, Period } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Select } from "../ui/Select.tsx";

/** A year, or null for all time. It holds from one of the club's screens to the next. */
const chosen = signal<number | null | undefined>(undefined);

/** The period that was chosen, or else the latest year with a game. */
export function periodOf({ games, standings, records, years }: ClubPage): Period {
  const allTime = { year: null, games, standings, records };
  return [allTime, ...years].find(({ year }) => year === chosen.value) ?? years[0] ?? allTime;
}

export function PeriodSelect({ club }: { club: ClubPage }) {
  const years = club.years.map(({ year }) => ({ value: year, label: String(year) }));
  return (
    <div class="club-period">
      <Select
        label={say("Period")}
        unlabelled
        options={[{ value: null, label: say("All time") }, ...years]}
        value={periodOf(club).year}
        onChange={(year) => chosen.value = year}
      />
    </div>
  );
}
