import clsx from "clsx";
import { useState } from "preact/hooks";
import { api } from "../api/client.ts";
import type { GameRow } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useHistoryState } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { dotted, isolated, score } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Select } from "../ui/Select.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { CorrectGame } from "./CorrectGame.tsx";
import { inClub } from "./InClub.tsx";
import { backWithin, managePath } from "./paths.ts";
import { dateName, SOURCES } from "./words.ts";

function Game({ game: { day, source, scores, corrected, struck } }: { game: GameRow }) {
  return (
    <span>
      <small class="muted">
        {dotted(dateName(day), SOURCES[source], struck ? say("Struck out") : corrected && say("Corrected"))}
      </small>
      <span class={clsx("club-scores row", struck && "club-struck")}>
        {scores.map(({ player, name, total, place }) => (
          <span key={player} class={clsx(place === 1 && "club-winner")}>
            {isolated(name)} {score(total)}
          </span>
        ))}
      </span>
    </span>
  );
}

/** `skips` has the games before each page visited, so that "Newer" can retrace them. */
const FIRST_PAGE = { year: null as number | null, skips: [0] };

export default inClub(function GamesScreen({ club, reload: reloadClub }) {
  const [{ year, skips }, setPlace] = useHistoryState("club-games", FIRST_PAGE);
  const skip = skips.at(-1)!;
  const [correcting, setCorrecting] = useState<GameRow>();
  const params = { path: { id: club.id }, query: { skip, year: year ?? undefined } };
  const ask = () => api.GET("/api/clubs/{id}/games", { params });
  const { current: data, failure, reload, retry } = useAnswer(ask, [skip, year, club.games]);

  function closeCorrection() {
    setCorrecting(undefined);
    reload();
    reloadClub();
  }

  function turnTo(skips: number[]) {
    setPlace({ year, skips });
    scrollTo(0, 0);
  }

  const years = club.years.map(({ year }) => ({ value: year, label: String(year) }));
  return (
    <Page title={say("The club’s games")} back={backWithin(club.id, managePath(club.id))}>
      <div class="club-heading row">
        <p class="muted">{club.keeper ? say("Tap a game to correct it.") : <bdi>{club.name}</bdi>}</p>
        <Select
          label={say("Period")}
          unlabelled
          options={[{ value: null, label: say("All time") }, ...years]}
          value={year}
          onChange={(year) => setPlace({ ...FIRST_PAGE, year })}
        />
      </div>
      {!data && <Unanswered failure={failure} retry={retry} />}
      {data?.games.length === 0 && <p class="panel">{say("No games yet.")}</p>}
      {data && data.games.length > 0 && (
        <ul class="club-list menu">
          {data.games.map((game) => (
            <li key={game.number}>
              {club.keeper
                ? (
                  <button type="button" aria-haspopup="dialog" onClick={() => setCorrecting(game)}>
                    <Game game={game} />
                    <Icon name="onward" />
                  </button>
                )
                : (
                  <div>
                    <Game game={game} />
                  </div>
                )}
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        {skip > 0 && <Button onClick={() => turnTo(skips.slice(0, -1))}>{say("Newer games")}</Button>}
        {data?.more && (
          <Button onClick={() => turnTo([...skips, skip + data.games.length])}>{say("Older games")}</Button>
        )}
      </div>
      {correcting && <CorrectGame club={club} game={correcting} onClose={closeCorrection} />}
    </Page>
  );
});
