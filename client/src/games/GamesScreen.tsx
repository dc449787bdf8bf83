import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { ListedGame, MyGames } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say, sayAs } from "../app/messages.ts";
import { gamePath } from "../app/paths.ts";
import { standing } from "../app/standing.ts";
import { dateAndTime, dotted, share } from "../app/words.ts";
import { CardFan } from "../cards/CardFan.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { FigureRow } from "../ui/FigureRow.tsx";
import { Page } from "../ui/Page.tsx";
import { PageTurns, usePaging } from "../ui/paging.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { caveat, company } from "./company.ts";
import "./GamesScreen.css";

/** A game whose pad was handed on goes on, and its first keeper still follows it. */
const inProgress = ({ status, seated, kind }: ListedGame): boolean =>
  status !== "over" && (seated || kind === "pad");

function Figures({ finished, wins, hands, bids_made }: MyGames) {
  return (
    <FigureRow
      figures={[
        [sayAs("number of games", "Finished"), finished],
        [sayAs("number of games", "Won"), wins],
        [say("Bids made"), share(bids_made, hands)],
      ]}
    />
  );
}

function GameList(
  { title, games, onRemove }: { title: string; games: ListedGame[]; onRemove: (game: ListedGame) => void },
) {
  if (!games.length) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="game-list stack">
        {games.map((game) => (
          <li key={`${game.id}/${game.game}`} class="panel">
            <a href={gamePath(game)}>
              <b>{standing(game)}</b>{" "}
              <span class="muted">
                {dotted(dateAndTime(game.played_at), company(game), caveat(game))}
              </span>
            </a>
            <IconButton
              icon="bin"
              label={say("Remove: {game}", { game: standing(game) })}
              onClick={() => onRemove(game)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

function NoGames() {
  return (
    <div class="no-games stack">
      <CardFan cards={["2C", "3D", "4S"]} />
      <p>{say("No games yet. Each one you play is kept here, finished or not.")}</p>
      <Button kind="main" href="/new">{say("Play the computer")}</Button>
      <Button kind="quiet" href="/recover">{say("I have a recovery key")}</Button>
    </div>
  );
}

export default function GamesScreen() {
  const paging = usePaging();
  const { skip } = paging;
  const [removing, setRemoving] = useState<ListedGame | null>(null);
  const ask = () => api.GET("/api/games", { params: { query: { skip } } });
  const { current: data, failure, reload } = useAnswer(ask, [skip]);

  async function remove({ id, game }: ListedGame) {
    await answer(api.POST("/api/tables/{id}/games/{game}/remove", { params: { path: { id, game } } }));
    reload();
  }

  const games = data?.games ?? [];
  return (
    <Page title={say("My games")}>
      {(failure || !data) && <Unanswered failure={failure} retry={reload} />}
      {data && (games.length || skip ? data.hands > 0 && <Figures {...data} /> : <NoGames />)}
      <GameList title={say("In progress")} games={games.filter(inProgress)} onRemove={setRemoving} />
      <GameList
        title={say("Finished")}
        games={games.filter((game) => !inProgress(game))}
        onRemove={setRemoving}
      />
      <PageTurns paging={paging} page={data} />
      {removing && (
        <Confirm
          title={say("Remove this game?")}
          yes={say("Remove")}
          no={say("Keep it")}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(null)}
        >
          <b>{standing(removing)}</b>
          <br />
          {say("It leaves your list and your figures. Anyone else who played keeps it.")}
        </Confirm>
      )}
    </Page>
  );
}
