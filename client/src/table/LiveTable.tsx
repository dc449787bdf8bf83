import { api } from "../api/client.ts";
import type { Live } from "../api/live.ts";
import type { Move, Speed, TableView } from "../api/types.ts";
import { ReviewLink } from "../coach/ReviewLink.tsx";
import { speed as usualSpeed } from "../settings/preferences.ts";
import { Button } from "../ui/Button.tsx";
import { toastFailure } from "../ui/Toast.tsx";
import { GameOver } from "./GameOver.tsx";
import { HandSummary } from "./HandSummary.tsx";
import { Table, type TableExtras } from "./Table.tsx";
import { TableMenu } from "./TableMenu.tsx";
import { TableSheet } from "./TableSheet.tsx";
import { useScene } from "./useScene.ts";

export interface LiveProps {
  live: Live<TableView>;
  view: TableView;
}

/** The path parameters of a command to this table. */
export const at = ({ id }: TableView) => ({ path: { id } });

function StandardSummary({ live }: Pick<LiveProps, "live">) {
  const { view } = useScene();
  const { turn, game } = view;
  const next = () => live.send(() => api.POST("/api/tables/{id}/next", { params: at(view), body: { turn } }));
  const rematch = () =>
    live.send(() => api.POST("/api/tables/{id}/rematch", { params: at(view), body: { game } }));
  if (view.phase === "scored") {
    return (
      <HandSummary>
        {view.seat !== null && <Button kind="main" onClick={next}>Next hand</Button>}
        <ReviewLink />
      </HandSummary>
    );
  }
  return (
    <GameOver>
      {view.may_host && <Button kind="main" onClick={rematch}>Rematch</Button>}
      <ReviewLink />
      <Button kind="quiet" href="/">Home</Button>
    </GameOver>
  );
}

/** A table wired to the server. `summary` and `sheet` replace the usual ones; `menu` adds to the usual one. */
export function LiveTable({ live, view, menu, ...extras }: LiveProps & TableExtras) {
  const params = at(view);
  const move = (move: Move, turn: number) =>
    live.send(() => api.POST("/api/tables/{id}/moves", { params, body: { turn, move } }));

  function changeSpeed(speed: Speed) {
    usualSpeed.value = speed;
    live.send(() => api.POST("/api/tables/{id}/settings", { params, body: { speed } })).catch(toastFailure);
  }

  return (
    <Table
      view={view}
      onMove={move}
      summary={<StandardSummary live={live} />}
      sheet={<TableSheet />}
      menu={<TableMenu onSpeed={changeSpeed}>{menu}</TableMenu>}
      {...extras}
    />
  );
}
