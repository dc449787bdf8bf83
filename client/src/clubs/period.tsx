import { signal } from "@preact/signals";
import type { ClubPage, Period } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Select } from "../ui/Select.tsx";

/** A year, or null for all time. It holds from one of a club's screens to the next. */
const chosen = signal<{ club: string; year: number | null } | null>(null);

/** The year that was chosen, or else all time, in which old results and a claimed name's games are seen. */
export function periodOf({ id, games, standings, records, years }: ClubPage): Period {
  const wanted = chosen.value?.club === id ? chosen.value.year : null;
  return years.find(({ year }) => year === wanted) ?? { year: null, games, standings, records };
}

export function showAllTime(): void {
  chosen.value = null;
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
        onChange={(year) => chosen.value = { club: club.id, year }}
      />
    </div>
  );
}
