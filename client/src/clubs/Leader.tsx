import type { ClubPage } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { isolated, listed } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { Icon } from "../ui/Icon.tsx";
import { placed } from "./StandingsPanel.tsx";
import { looksIn } from "./Who.tsx";
import { dateName, whoWon } from "./words.ts";

/** For the felt: who is at the top of the standings, and how the last game went. */
export function Leader({ club }: { club: ClubPage }) {
  const leaders = placed(club).filter(({ place }) => place === 1);
  if (!leaders.length) {
    return (
      <p>
        {say("No games yet. Start a table or a score pad here, and each game that you finish is counted.")}
      </p>
    );
  }
  const alone = leaders.length === 1 ? leaders[0] : null;
  const names = listed(leaders.map(({ name }) => isolated(name)));
  return (
    <div class="club-leader">
      <span>
        <Icon name="crown" />
        {alone && <Face {...looksIn(club, alone)} />}
      </span>
      <div>
        <h2>
          {alone?.player === club.you
            ? say("You are top of the club")
            : sayCount("{names} is top of the club", "{names} are top of the club", leaders.length, {
              names,
            })}
        </h2>
        {club.latest && (
          <p class="muted">
            {club.latest.day
              ? say("Last game, {day}: {result}", {
                day: dateName(club.latest.day),
                result: whoWon(club.latest),
              })
              : say("Last game: {result}", { result: whoWon(club.latest) })}
          </p>
        )}
      </div>
    </div>
  );
}
