import { useState } from "preact/hooks";
import type { ClubPage, ClubStanding } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, isolated, score, share } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { playerPath } from "./paths.ts";
import { periodOf, PeriodSelect } from "./period.tsx";
import { type Column, Ranking } from "./Ranking.tsx";
import { dateName, FEATS } from "./words.ts";

export const PROVISIONAL = say("A rating with a ? is provisional, until its player has played ten games.");

export const ratingOf = ({ rating, provisional }: ClubStanding): string =>
  provisional ? say("{rating}?", { rating }) : String(rating);

const COLUMNS: Column<ClubStanding>[] = [
  { title: say("Played"), cell: ({ played }) => played },
  { title: say("Won"), cell: ({ won }) => won },
  { title: say("Bids made"), cell: ({ bids_made, hands }) => share(bids_made, hands), extra: true },
  { title: say("Rating"), cell: ratingOf, main: true },
];

/** A longer list is cut to these, and the reader. */
const FIRST_SHOWN = 6;

/** The standings of the chosen period, in which those who are level share a place. */
export function placed(club: ClubPage): (ClubStanding & { place: number })[] {
  const { standings } = periodOf(club);
  return standings.map((standing) => {
    const level = (other: ClubStanding) =>
      other.rating === standing.rating && other.provisional === standing.provisional;
    return { ...standing, place: standings.findIndex(level) + 1 };
  });
}

export function StandingsPanel({ club }: { club: ClubPage }) {
  const [whole, setWhole] = useState(false);
  const all = placed(club);
  const first = all.filter(({ player }, index) => index < FIRST_SHOWN || player === club.you);
  const rows = whole || all.length <= FIRST_SHOWN + 2 ? all : first;
  return (
    <section class="club-standings panel stack">
      <div class="club-heading row">
        <h2>{say("Standings")}</h2>
        <PeriodSelect club={club} />
      </div>
      <Ranking club={club} label={say("Standings")} rows={rows} columns={COLUMNS} />
      {rows.length < all.length && (
        <Button onClick={() => setWhole(true)}>
          {sayCount("Show {count} more player", "Show {count} more players", all.length - rows.length)}
        </Button>
      )}
      {rows.some(({ provisional }) => provisional) && <p class="muted">{PROVISIONAL}</p>}
      <Button kind="quiet" href={playerPath(club.id, club.you)}>{say("Chart and head to head")}</Button>
    </section>
  );
}

export function recordsTitle(club: ClubPage): string {
  const { year } = periodOf(club);
  return year ? say("Records of {year}", { year }) : say("All-time records");
}

export function Records({ club }: { club: ClubPage }) {
  return (
    <dl class="club-records stack">
      {periodOf(club).records.map(({ feat, name, value, day }) => (
        <div key={feat}>
          <dt>{FEATS[feat]}</dt>
          <dd class="muted">{dotted(isolated(name), dateName(day))}</dd>
          <dd>{score(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
