import { api } from "../api/client.ts";
import type { Origin } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { sheetPath, tablePath } from "../app/paths.ts";
import { type LiveProps, LiveTable } from "../table/LiveTable.tsx";
import { ReviewLink } from "../table/ReviewLink.tsx";
import { TakeBack } from "../table/TakeBack.tsx";
import { Button, IconButton, MenuButton } from "../ui/Button.tsx";
import { useHintButton } from "./hints.tsx";
import { OneHandSummary } from "./OneHandSummary.tsx";

export function SoloTable(props: LiveProps) {
  return <LiveTable {...props} {...useHintButton(props.view)} />;
}

/** The game's table, or its sheet once that table has moved on or been left. */
function useGamePath({ id, game }: Origin): string {
  const table = useAnswer(() => api.GET("/api/tables/{id}", { params: { path: { id } } }), [id]);
  const isGone = table.data ? table.data.game !== game : table.failure && !table.retry;
  return isGone ? sheetPath(id, game) : tablePath(id);
}

function Practice({ gamePath, ...props }: LiveProps & { gamePath?: string }) {
  const back = say("Back to your game");
  const summary = (
    <OneHandSummary detail={say("That was practice, so it counts for nothing.")}>
      {gamePath && <Button kind="main" href={gamePath}>{back}</Button>}
      <ReviewLink kind={gamePath ? "quiet" : "main"} />
      <TakeBack send={props.live.send} />
      <Button kind="quiet" href="/">{say("Home")}</Button>
    </OneHandSummary>
  );
  const exits = gamePath && {
    exit: <IconButton icon="close" label={back} href={gamePath} />,
    menu: <MenuButton title={back} href={gamePath} />,
  };
  return <LiveTable {...props} {...useHintButton(props.view)} {...exits} summary={summary} sheet={null} />;
}

function PracticeFromGame({ origin, ...props }: LiveProps & { origin: Origin }) {
  return <Practice {...props} gamePath={useGamePath(origin)} />;
}

/** One hand played again, often in the middle of a game that is waiting. */
export function PracticeTable(props: LiveProps) {
  const origin = props.view.came_from;
  return origin ? <PracticeFromGame {...props} origin={origin} /> : <Practice {...props} />;
}
