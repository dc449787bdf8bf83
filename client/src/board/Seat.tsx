import clsx from "clsx";
import type { ComponentChildren, CSSProperties } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Level } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { LEVEL_NAMES, score } from "../app/words.ts";
import { DealerMark } from "../cards/DealerMark.tsx";
import { Face } from "../cards/Face.tsx";
import { Name } from "../cards/Name.tsx";
import { HeldBacks, WonTricks } from "./Backs.tsx";
import type { Shape } from "./layout/places.ts";
import type { Player, Scene } from "./scene.ts";
import { Tally } from "./Tally.tsx";
import "./Seat.css";

const LEVEL_SHOWN_MS = 3000;

/** Covers a computer's plate, so that its level is a tap away. */
function LevelButton({ level }: { level: Level }) {
  const [shown, setShown] = useState(false);
  const words = say("{level} computer", { level: LEVEL_NAMES[level] });
  useEffect(() => {
    if (!shown) return;
    const timer = setTimeout(() => setShown(false), LEVEL_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <button
      type="button"
      class="seat-level"
      aria-label={words}
      onClick={() => setShown(true)}
    >
      {shown && <span class="seat-bubble">{words}</span>}
    </button>
  );
}

export function PlayerFace({ player: { seat, level, face }, scene }: { player: Player; scene: Scene }) {
  return <Face seat={seat} name={scene.view.names[seat]} computer={level !== null} face={face} />;
}

interface Props {
  player: Player;
  scene: Scene;
  shape: Shape;
  total: boolean;
  /** There is room for the cards held and the tricks won. */
  backs?: boolean;
  class?: string;
  style?: CSSProperties;
  /** Tags to go beside the tricks. */
  children?: ComponentChildren;
}

/** Who sits there, and how they stand. */
export function Seat({ player, scene, shape, total, backs, style, children, ...props }: Props) {
  const { seat, name, held, taken, toMove, level } = player;
  const own = seat === scene.view.seat;
  const largeFace = shape === "row" || shape === "column";
  const dealer = player.dealer && !scene.cut.length && <DealerMark />;
  return (
    <div
      class={clsx(
        "seat",
        `seat-${shape}`,
        toMove && "seat-to-move",
        backs && !own && "seat-fanned",
        props.class,
      )}
      style={{ ...style, "--letters": name.length }}
      data-seat={seat}
      role="group"
      aria-label={name}
      aria-current={toMove}
    >
      <div class="seat-parts">
        <span class="seat-face">
          {backs && !own && !scene.cut.length && !scene.view.blind && <HeldBacks count={held} />}
          <PlayerFace player={player} scene={scene} />
          {largeFace && dealer}
        </span>
        <span class="seat-name">
          <Name name={name} among={scene.players.map(({ name }) => name)} />
          {!largeFace && dealer}
        </span>
        {total && (
          <span class="seat-total">
            {sayCount("{points} pt", "{points} pts", Math.abs(player.total), { points: score(player.total) })}
          </span>
        )}
        <span class="seat-tally">
          <Tally player={player} bidding={scene.phase === "bidding"} />
          {children}
        </span>
        {backs && <WonTricks count={taken} />}
      </div>
      {level && <LevelButton level={level} />}
    </div>
  );
}
