import clsx from "clsx";
import { type ComponentChildren, Fragment } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Move, TableView } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { toastFailure } from "../ui/Toast.tsx";
import { Announcer } from "./Announcer.tsx";
import { Arena } from "./Arena.tsx";
import { Dock } from "./Dock.tsx";
import { Header } from "./Header.tsx";
import { withMove } from "./playback.ts";
import { textScale } from "./preferences.ts";
import { isFinished } from "./scene.ts";
import { SceneContext, usePlayback } from "./useScene.ts";
import "./Board.css";

const CROWD = 6;

/** Components handed in here can call `useScene()` to keep in step with the cards on the screen. */
export interface BoardExtras {
  /** A bid or card to ring in gold. */
  suggested?: Move;
  /** Shown above the prompt or the bids; the seats make room for it. */
  note?: ComponentChildren;
  /** A small button beside the player's own seat. */
  actions?: ComponentChildren;
  /** Tags for a seat, shown beside its tricks. */
  seatExtra?: (seat: number) => ComponentChildren;
  /** Takes the place of the cards once a finished hand has been played back. */
  summary?: ComponentChildren;
  /** Behind a Scores button, or on a TV beside the table. */
  sheet?: ComponentChildren;
  menu?: ComponentChildren;
  /** The way out of a side trip, at the end of the header until the summary comes. */
  exit?: ComponentChildren;
}

interface Props extends BoardExtras {
  view: TableView;
  /** The move shows as made until the promise settles. A watcher makes none. */
  onMove?: (move: Move, turn: number) => Promise<void>;
  /** Given where a move may ever be taken back. The view says when. */
  onTakeBack?: (turn: number) => Promise<void>;
  /** Sized to be read from across a room, with the sheet always in sight. */
  tv?: boolean;
}

/** A game in progress. It is handed views, plays them back, and reports the player's choices. */
export function Board({ view, onMove, onTakeBack, tv, note, summary, sheet, menu, exit, ...extras }: Props) {
  const [pending, setPending] = useState<{ move: Move; turn: number } | null>(null);
  const withPending = useMemo(() => {
    const unanswered = pending?.turn === view.turn && view.legal.includes(pending.move);
    return unanswered ? withMove(view, pending.move) : view;
  }, [view, pending]);
  const scene = usePlayback(withPending);

  function move(move: Move) {
    const sent = { move, turn: scene.view.turn };
    setPending(sent);
    const settle = () => setPending((now) => now === sent ? null : now);
    onMove?.(move, sent.turn).catch(toastFailure).finally(settle);
  }

  return (
    <SceneContext.Provider value={scene}>
      <div
        class={clsx("table-room", tv && "table-tv")}
        style={{ "--pace": view.pace, "--larger": textScale.value, "--cards": view.cards }}
      >
        <main
          class={clsx(
            "table",
            view.players >= CROWD && "table-crowded",
            view.seat === null && "table-watched",
          )}
          data-phase={scene.phase}
          data-turn={scene.view.turn}
        >
          <Header scene={scene} sheet={!tv && sheet} menu={menu} exit={exit} />
          {isFinished(scene) ? <div class="table-summary">{summary}</div> : (
            <Fragment key={scene.deal}>
              <Arena scene={scene} seatExtra={extras.seatExtra} />
              <div class="table-note">{note}</div>
              <Dock
                scene={scene}
                onMove={move}
                onTakeBack={onTakeBack && (() => onTakeBack(view.turn))}
                {...extras}
              />
            </Fragment>
          )}
          <Announcer scene={scene} />
        </main>
        {tv && sheet && (
          <aside class="table-sheet stack" aria-label={say("Scores")} tabIndex={0}>
            <h2>{say("Scores")}</h2>
            {sheet}
          </aside>
        )}
      </div>
    </SceneContext.Provider>
  );
}
