import { useEffect } from "preact/hooks";
import type { Live } from "../api/live.ts";
import type { Speed, TableView } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { speed as usualSpeed } from "../app/preferences.ts";
import { Board, type BoardExtras } from "../board/Board.tsx";
import { useScene } from "../board/useScene.ts";
import { Button } from "../ui/Button.tsx";
import { toastFailure } from "../ui/Toast.tsx";
import { ChallengeButton } from "./Challenge.tsx";
import { GameOver, LastHand } from "./GameOver.tsx";
import { HandSummary } from "./HandSummary.tsx";
import { PlayAgain } from "./PlayAgain.tsx";
import { ReviewLink } from "./ReviewLink.tsx";
import { TableMenu } from "./TableMenu.tsx";
import { TableSheet } from "./TableSheet.tsx";
import { TakeBack } from "./TakeBack.tsx";

export interface LiveProps {
  live: Live<TableView>;
  view: TableView;
}

function StandardSummary({ live: { send } }: Pick<LiveProps, "live">) {
  const { id, game, kind, turn, phase, seat, may_host, winners } = useScene().view;
  if (phase === "scored") {
    return (
      <HandSummary>
        {seat !== null && (
          <Button kind="main" onClick={() => send("next", { turn })}>{say("Next hand")}</Button>
        )}
        <ReviewLink />
        <TakeBack send={send} />
      </HandSummary>
    );
  }
  return (
    <GameOver main={may_host && <PlayAgain send={send} />}>
      {kind === "solo" && winners.length > 0 && <ChallengeButton kind="outline" id={id} game={game} />}
      <LastHand>
        <TakeBack send={send} />
      </LastHand>
    </GameOver>
  );
}

/** A board wired to the server. `summary` and `sheet` replace the usual ones; `menu` adds to the usual one. */
export function LiveTable({ live, view, menu, ...extras }: LiveProps & BoardExtras) {
  const { send } = live;

  function changeSpeed(speed: Speed) {
    usualSpeed.value = speed;
    return send("settings", { speed });
  }

  // The speed in Settings may have changed since this game was last open.
  useEffect(() => {
    if (!view.among_friends && view.may_host && view.speed !== usualSpeed.value) {
      changeSpeed(usualSpeed.value).catch(toastFailure);
    }
  }, []);

  return (
    <Board
      view={view}
      onMove={(move, turn) => send("moves", { turn, move })}
      onTakeBack={view.offers_take_back ? (turn) => send("take-back", { turn }) : undefined}
      summary={<StandardSummary live={live} />}
      sheet={<TableSheet />}
      menu={<TableMenu onSpeed={changeSpeed}>{menu}</TableMenu>}
      {...extras}
    />
  );
}
