import type { ClubPage, GameRow, OpenRoom } from "../api/types.ts";
import { dayFormat } from "../app/days.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, isolated, listed, score } from "../app/words.ts";

const withYear = dayFormat({ day: "numeric", month: "short", year: "numeric" });

/** "28 Mar 2027". */
export const dateName = (day: string | null): string => day ? withYear(day) : say("No date");

export function clubInBrief({ games, years, roster }: ClubPage): string {
  const dated = years.reduce((sum, year) => sum + year.games, 0);
  const year = dated === games && years.at(-1)?.year;
  const players = roster.filter(({ removed, forgotten }) => !removed && !forgotten).length;
  return dotted(
    year
      ? sayCount("{count} game since {year}", "{count} games since {year}", games, { year })
      : games > 0 && sayCount("{count} game", "{count} games", games),
    sayCount("{count} player", "{count} players", players),
  );
}

export const manageTitle = ({ keeper }: ClubPage): string =>
  keeper ? say("Look after the club") : say("About the club");

export function roomInWords({ is_pad, names, has_seat_free, yours }: OpenRoom) {
  const everyone = { names: listed(names.map(isolated)) };
  if (is_pad) {
    return {
      title: yours ? say("Back to your score pad") : say("Follow the score"),
      detail: say("{names} are playing with real cards", everyone),
    };
  }
  const there = sayCount("{names} is there", "{names} are there", names.length, everyone);
  return yours ? { title: say("Back to your table"), detail: there } : {
    title: say("{name} has a table open", { name: isolated(names[0]) }),
    detail: dotted(there, has_seat_free ? say("Take a seat") : say("Join or watch")),
  };
}

export function whoWon({ scores }: GameRow): string {
  const winners = scores.filter(({ place }) => place === 1);
  const won = { names: listed(winners.map(({ name }) => isolated(name))), points: score(winners[0].total) };
  return winners.length === 1
    ? say("{names} won with {points}", won)
    : say("{names} shared the win on {points}", won);
}

export const SOURCES: Record<GameRow["source"], string> = {
  table: say("Online"),
  pad: say("Real cards"),
  match: say("In a match"),
  import: say("From a spreadsheet"),
};
