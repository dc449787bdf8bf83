import type { TableView } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { gameTitle, useTabTitle } from "../app/title.ts";
import { useAwake } from "../app/useAwake.ts";
import { Board } from "../board/Board.tsx";
import { useScene } from "../board/useScene.ts";
import { GameLength } from "../setup/GameLength.tsx";
import { usePreview } from "../setup/usePreview.ts";
import { Standings } from "../sheet/Standings.tsx";
import { GameOver } from "../table/GameOver.tsx";
import { HandSummary } from "../table/HandSummary.tsx";
import { MenuButton } from "../ui/Button.tsx";
import { JoinCodes } from "../ui/Invitation.tsx";
import { useDeadline } from "./Countdown.tsx";
import { SeatList } from "./SeatList.tsx";
import { ReadyMark, SeatMarks } from "./SeatMarks.tsx";
import { nameAt } from "./seats.ts";
import { EveningsWins, NextHandIn } from "./summaries.tsx";
import { useNews } from "./useNews.ts";
import "./BigScreen.css";

function BigLobby({ view }: { view: TableView }) {
  const preview = usePreview(view.rules, view.players, { friends: true });
  useTabTitle(say("The big screen"));
  return (
    <main class="big-lobby">
      <div class="big-welcome">
        <h1>{gameTitle}</h1>
        <div class="panel">
          <JoinCodes code={view.code} invite={view.invite!} />
        </div>
        <p>{say("Waiting for {name} to start", { name: nameAt(view, view.host) })}</p>
      </div>
      <div class="big-side stack">
        <h2>{say("Who’s playing")}</h2>
        <SeatList view={view} />
        <GameLength preview={preview} />
      </div>
    </main>
  );
}

function Results({ deadline }: { deadline: number | null }) {
  const { view } = useScene();
  if (view.phase === "over") return <GameOver />;
  return (
    <HandSummary mark={(seat) => <ReadyMark seat={seat} />}>
      <div class="going-on">
        <NextHandIn view={view} deadline={deadline} />
      </div>
    </HandSummary>
  );
}

/** Ranked by the totals on the screen, as the view's ranks may be a hand ahead of it. */
function Scores() {
  const { players, phase, view } = useScene();
  const places = players.map(({ seat, name, level, face, total }) => {
    const rank = phase === "over"
      ? view.ranks[seat]
      : 1 + players.filter((other) => other.total > total).length;
    return { seat, name, level, face, total, rank, you: false };
  });
  return (
    <>
      <Standings places={places} />
      {phase === "over" && <EveningsWins view={view} />}
      <JoinCodes code={view.code} invite={view.invite!} />
    </>
  );
}

/** A watcher's view of a table, for a TV. */
export function BigScreen({ view }: { view: TableView }) {
  const spoken = useNews(view);
  const deadline = useDeadline(view);
  useAwake();
  if (view.phase === "lobby") return <BigLobby view={view} />;
  return (
    <Board
      tv
      view={view}
      seatExtra={(seat) => <SeatMarks seat={seat} spoken={spoken} deadline={deadline} />}
      summary={<Results deadline={deadline} />}
      sheet={<Scores />}
      menu={<MenuButton href="/watch" title={say("Show another table")} />}
    />
  );
}
