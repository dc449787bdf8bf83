import clsx from "clsx";
import { useState } from "preact/hooks";
import type { ListedGame, MyGames } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";
import { gamePath } from "../app/paths.ts";
import { standing, yourSeat } from "../app/standing.ts";
import { dotted, ordinal, score } from "../app/words.ts";
import { Button, IconButton, MenuButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Section } from "../ui/Section.tsx";
import type { Games } from "./useGames.ts";
import { caveat, company, when } from "./words.ts";
import "./GameList.css";

function Game({ game }: { game: ListedGame }) {
  const { status, kind, ranks, totals, played_at, seated, won } = game;
  const seat = status === "over" ? yourSeat(game) : null;
  const rank = seat === null ? null : ranks[seat];
  const isOpen = status !== "over" && seated;
  return (
    <MenuButton
      href={gamePath(game)}
      lead={
        <span class={clsx("game-place", won && "game-won", isOpen && "game-open")}>
          {rank ? `${ordinal(rank)} ` : <Icon name={kind === "pad" ? "pencil" : "cards"} />}
        </span>
      }
      title={company(game)}
      detail={dotted(when(played_at), !rank && standing(game), caveat(game))}
      note={rank && score(totals[seat!])}
    />
  );
}

/** Each game leads to its table while it lasts, and then to its sheet. */
export function GameList({ games, more, showOlder, remove }: MyGames & Pick<Games, "showOlder" | "remove">) {
  const [tidying, setTidying] = useState(false);
  const [removing, setRemoving] = useState<ListedGame>();
  const tidy = (
    <Button kind="quiet" onClick={() => setTidying(!tidying)}>
      {tidying ? say("Done") : sayAs("the list of games", "Edit")}
    </Button>
  );
  return (
    <Section title={sayAs("heading", "Games")} action={tidy}>
      <ul class="game-list menu">
        {games.map((game) => (
          <li key={`${game.id}/${game.game}`}>
            <Game game={game} />
            {tidying && (
              <IconButton
                icon="bin"
                label={say("Remove: {game}", { game: standing(game) })}
                onClick={() => setRemoving(game)}
              />
            )}
          </li>
        ))}
      </ul>
      {more && <Button kind="quiet" onClick={showOlder}>{say("Older games")}</Button>}
      {removing && (
        <Confirm
          title={say("Remove this game?")}
          yes={say("Remove")}
          no={say("Keep it")}
          onConfirm={() => remove(removing)}
          onClose={() => setRemoving(undefined)}
        >
          <b>{standing(removing)}</b>
          <br />
          {say("It leaves your list and your figures. Anyone else who played keeps it.")}
        </Confirm>
      )}
    </Section>
  );
}
