import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { say } from "../app/messages.ts";
import { Deck, PlayedCard, Spot } from "./Felt.tsx";
import { cardPixels, type Layout } from "./layout/layout.ts";
import { at, type Place } from "./layout/places.ts";
import type { Player, Scene } from "./scene.ts";
import { PlayerFace, Seat } from "./Seat.tsx";
import { useLayout } from "./useLayout.ts";
import "./Arena.css";

/** In ems. A smaller place is no use for showing a bid. */
const SMALLEST_PLACE = 2;

interface Props {
  scene: Scene;
  seatExtra?: (seat: number) => ComponentChildren;
}

interface SeatProps extends Props {
  player: Player;
  place: Place;
  layout: Layout;
}

function PlacedSeat({ player, place: { tile, plate }, layout, scene, seatExtra }: SeatProps) {
  if (!plate) return null;
  const own = player.seat === scene.view.seat;
  return (
    <>
      {tile && <div class={clsx("place tile", player.toMove && "tile-to-move")} style={at(tile)} />}
      {own
        ? (
          <p class={`place own-tile own-tile-${plate.shape}`} style={at(plate)} aria-hidden="true">
            <span>
              <PlayerFace player={player} scene={scene} />
              {player.name}
            </span>
          </p>
        )
        : (
          <Seat
            player={player}
            scene={scene}
            shape={plate.shape}
            total={layout.totals}
            backs={layout.backs}
            class={clsx("place", !tile && "seat-centred")}
            style={at(plate)}
          >
            {seatExtra?.(player.seat)}
          </Seat>
        )}
    </>
  );
}

function Seating({ layout, scene, seatExtra }: Props & { layout: Layout }) {
  const { players, bottom, view, trick, cut } = scene;
  const placeOf = (seat: number) => layout.places[(seat - bottom + players.length) % players.length];
  const clockwise = [...players.slice(bottom), ...players.slice(0, bottom)];
  const justDealt = scene.phase === "bidding" && !cut.length && !view.blind &&
    players.every(({ bid }) => bid === null);
  const deck = justDealt && view.turnup ? layout.deck : undefined;
  const cramped = layout.cardWidth < SMALLEST_PLACE && !cut.length && !view.blind;
  const spots = deck || cramped ? [] : clockwise.filter(({ seat }) => placeOf(seat).card);
  return (
    <div
      class={layout.deck ? "arena-ring" : "arena-tiles"}
      style={{ fontSize: `${layout.em}px`, "--card": `${cardPixels(layout)}px` }}
    >
      {clockwise.map((player) => (
        <PlacedSeat
          key={player.seat}
          player={player}
          place={placeOf(player.seat)}
          layout={layout}
          scene={scene}
          seatExtra={seatExtra}
        />
      ))}
      {spots.map((player) => (
        <div key={player.seat} class="place spot" style={at(placeOf(player.seat).card!)}>
          <Spot player={player} scene={scene} />
        </div>
      ))}
      {deck && <Deck box={deck} turnup={view.turnup} />}
      <ol class="trick" aria-label={say("Trick")}>
        {trick?.plays.map((play) => (
          <PlayedCard key={play.card} play={play} box={placeOf(play.seat).card!} scene={scene} />
        ))}
      </ol>
    </div>
  );
}

/** The other seats and the trick. A player's own seat is drawn beside their hand. */
export function Arena(props: Props) {
  const arena = useRef<HTMLDivElement>(null);
  const layout = useLayout(arena, props.scene);
  return <div class="arena" ref={arena}>{layout && <Seating layout={layout} {...props} />}</div>;
}
