import type { ClubPage, GameRow } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { isolated, listed } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { Spotlight } from "../ui/Spotlight.tsx";
import { seasonTitle, whoIsChampion } from "./seasons/words.ts";
import { looksIn } from "./Who.tsx";
import { dateName, whoWon } from "./words.ts";

interface Props {
  club: ClubPage;
  players: { player: number; name: string }[];
  title: string;
  detail?: string;
}

function Crowned({ club, players, title, detail }: Props) {
  return (
    <Spotlight crowned face={players.length === 1 && <Face {...looksIn(club, players[0])} />}>
      <h2>{title}</h2>
      <p class="muted">{detail}</p>
    </Spotlight>
  );
}

const lastGame = (game: GameRow) =>
  say("Last game, {day}: {result}", { day: dateName(game.day), result: whoWon(game) });

/** For the felt: who leads the season, or until someone does, who won the last. */
export function Leader({ club }: { club: ClubPage }) {
  const leaders = club.season.standings.filter(({ place }) => place === 1);
  if (leaders.length) {
    const names = listed(leaders.map(({ name }) => isolated(name)));
    const title = leaders.length === 1 && leaders[0].player === club.you
      ? say("You lead the season")
      : sayCount("{names} leads the season", "{names} lead the season", leaders.length, { names });
    return <Crowned club={club} players={leaders} title={title} detail={lastGame(club.latest!)} />;
  }
  const won = club.seasons.find(({ champions }) => champions.length);
  if (won) {
    const title = whoIsChampion(won, club.you);
    return <Crowned club={club} players={won.champions} title={title} detail={seasonTitle(won)} />;
  }
  if (club.games) return null;
  return (
    <p>{say("No games yet. Start a table or a score pad here, and each game that you finish is counted.")}</p>
  );
}
