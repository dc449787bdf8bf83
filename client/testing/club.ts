/** A club's page, as the server would give it. */

import type { ClubPage, ClubStanding, SeasonPage, SeasonRow } from "../src/api/types.ts";
import { tableView } from "./views.ts";

export const NAMES = ["Zoë", "Raj", "Mei", "Jo", "Gran", "Lotte", "Max", "Omar", "Sam"];
export const CLUB = "/api/clubs/ours";

/** For the first so many names, from the most points down. */
export function standings(points: number[]): ClubStanding[] {
  const same = { played: 9, won: 1, average: 87.5, bids_made: 0, hands: 0, provisional: true, absent: false };
  return points.map((own, line) => {
    const place = points.indexOf(own) + 1;
    return { ...same, player: line + 1, name: NAMES[line], place, points: own, rating: 1510 };
  });
}

export function season(year: number, points: number[], changes: Partial<SeasonRow> = {}): SeasonPage {
  const rows = standings(points);
  const over = year < 2027;
  const champions = rows.filter(({ place }) => over && place === 1);
  const dates = { first: `${year}-01-01`, last: `${year}-12-31` };
  const row = { ...dates, name: null, best: null, by_keeper: false, over, games: rows.length, champions };
  return { season: { ...row, ...changes }, standings: rows, records: [] };
}

/** Sam's, who keeps it and is its only member. The first season is the running one. */
export function clubPage(seasons: SeasonPage[], changes: Partial<ClubPage> = {}): ClubPage {
  const roster = NAMES.map((name, line) => {
    const [member, face] = [name === "Sam", line ? null : "owl" as const];
    return {
      player: line + 1,
      name,
      member,
      keeper: member,
      removed: false,
      forgotten: false,
      face,
      invited: false,
    };
  });
  const scores = [{ player: 1, name: "Zoë", total: 20, place: 1 }, {
    player: 4,
    name: "Jo",
    total: 15,
    place: 2,
  }];
  return {
    id: "ours",
    name: "Ours",
    invite: "abc",
    rules: tableView("lobby").rules,
    you: 9,
    keeper: true,
    roster,
    claims: [],
    open_rooms: [],
    games: 10,
    standings: seasons.at(-1)!.standings,
    records: [{ feat: "highest_score", player: 2, name: "Raj", value: 131, day: "2026-03-01" }],
    years: [],
    latest: { number: 10, day: "2026-12-27", source: "pad", scores, corrected: false, struck: false },
    today: "2027-01-01",
    season: seasons[0],
    seasons: seasons.map(({ season }) => season),
    celebration: null,
    ...changes,
  };
}
