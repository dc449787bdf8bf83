import type { ClubPage, SeasonPage, SeasonRow } from "../../api/types.ts";
import { locale } from "../../app/language.ts";
import { say, sayCount } from "../../app/messages.ts";
import { dotted, isolated, listed } from "../../app/words.ts";
import type { SharedResult } from "../../ui/resultPicture.ts";

function range({ first, last }: SeasonRow, day?: "numeric"): string {
  const format = new Intl.DateTimeFormat(locale, { day, month: "short", year: "numeric", timeZone: "UTC" });
  return format.formatRange(Date.parse(first), Date.parse(last));
}

export const seasonDates = (season: SeasonRow): string => range(season, "numeric");

/** The keeper's name for it, or else "2027" or "Jun – Dec 2027". */
export function seasonName(season: SeasonRow): string {
  const year = season.first.slice(0, 4);
  return season.name ??
    (season.first === `${year}-01-01` && season.last === `${year}-12-31` ? year : range(season));
}

export const seasonTitle = (season: SeasonRow): string =>
  season.name ?? say("{dates} season", { dates: seasonName(season) });

export const whatCounts = ({ best }: Pick<SeasonRow, "best">): string | null =>
  best ? sayCount("Best game counts", "Best {count} games count", best) : null;

export const championNames = ({ champions }: SeasonRow): string =>
  listed(champions.map(({ name }) => isolated(name)));

/** `you` is the reader's number. */
export function whoIsChampion(season: SeasonRow, you?: number): string {
  const [first, ...others] = season.champions;
  return first.player === you && !others.length
    ? say("You are the champion")
    : sayCount("{names} is the champion", "{names} share the title", season.champions.length, {
      names: championNames(season),
    });
}

/** Why the first is first, where the points do not show it. */
export const tieBreak = ({ standings }: SeasonPage): string | false =>
  standings.some(({ place, points }) => place > 1 && points === standings[0].points) && say("Ahead on wins");

export function sharedSeason(club: ClubPage, page: SeasonPage): SharedResult {
  const { season, standings } = page;
  return {
    title: season.champions.length ? whoIsChampion(season) : club.name,
    subtitle: dotted(season.champions.length > 0 && isolated(club.name), isolated(seasonTitle(season))),
    rows: standings.map(({ place, name, points }) => ({ place, name, value: String(points) })),
    note: dotted(sayCount("{count} game", "{count} games", season.games), whatCounts(season), tieBreak(page)),
  };
}
