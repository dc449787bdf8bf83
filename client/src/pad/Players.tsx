import clsx from "clsx";
import { useEffect, useRef } from "preact/hooks";
import { say, sayAs } from "../app/messages.ts";
import { score, signed } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { WholeName } from "../cards/Name.tsx";
import { Icon } from "../ui/Icon.tsx";
import { type ByPlayer, type Hand, withLoneMiss } from "./hand.ts";
import { usePad } from "./usePad.ts";
import { useWagering, WagerKey } from "./Wagers.tsx";
import "./Players.css";

interface Props {
  hand: Hand;
  /** Whose number is being asked for. */
  asked?: number;
  /** The tricks taken, once the bidding is over. */
  took?: ByPlayer;
  /** Makes each line a button. */
  onTap?: (player: number) => void;
  /** Whether a tap says that the player made their bid. */
  ticking?: boolean;
}

/** Ticks will do until somebody's tricks are counted. */
function onlyTicks({ hand, took = {}, ticking }: Props): boolean {
  return Boolean(ticking) &&
    hand.order.every((player) => [undefined, hand.bids[player]].includes(took[player]));
}

function TricksTaken({ player, took, ...props }: { player: number; took: ByPlayer } & Props) {
  const taken = withLoneMiss(props.hand, took)[player];
  if (taken === undefined) return <span class="pad-outcome" />;
  const made = taken === props.hand.bids[player];
  return (
    <span class={clsx("pad-outcome", made && "pad-made", !(player in took) && "pad-worked-out")}>
      <span class="visually-hidden">{made ? say("made it") : sayAs("before a number", "took")}</span>{" "}
      {made && onlyTicks({ ...props, took }) ? <Icon name="check" /> : taken}
    </span>
  );
}

/** A player's name and total, and with `lastHand` what they gained in the hand before. */
function Standing({ hand, player, lastHand }: { hand: Hand; player: number; lastHand: boolean }) {
  const { columns, cells } = usePad().game;
  const wagering = useWagering();
  const seat = columns.findIndex(({ key }) => key === player);
  const { name, total, rank } = columns[seat];
  const gained = cells[hand.number - 2]?.[seat]?.points;
  const leads = rank === 1 && columns.some((other) => other.rank !== null && other.rank > 1);
  return (
    <>
      <span class="pad-name">
        <Face seat={seat} name={name} />
        <WholeName name={name} />{" "}
        {player === hand.dealer && (
          <abbr class="pad-dealer" title={say("Dealer")}>{sayAs("dealer’s badge", "D")}</abbr>
        )}
        {!wagering && hand.order.includes(player) && hand.wagers.includes(player) && (
          <small class="pad-wagered">{say("wager")}</small>
        )}
        {leads && <Icon name="crown" />}
      </span>{" "}
      {lastHand && gained !== undefined && (
        <small class="pad-gained" aria-hidden="true">{signed(gained)}</small>
      )}
      <span class="pad-total">
        <span class="visually-hidden">{sayAs("before a number", "total")}</span> {score(total)}
      </span>
      {" "}
    </>
  );
}

function PlayerLine({ player, ...props }: { player: number } & Props) {
  const { hand, asked, took, onTap, ticking } = props;
  const { behind } = usePad();
  const bid = hand.bids[player];
  const shared = { class: "pad-player", "aria-current": player === asked };
  const line = (
    <>
      <Standing hand={hand} player={player} lastHand={!took} />
      <b class={clsx("pad-bid", behind && hand.pending.includes(player) && "pad-pending")}>
        <span class="visually-hidden">
          {bid === undefined ? say("no bid") : sayAs("before a number", "bid")}
        </span>{" "}
        {bid}
      </b>{" "}
      {took && <TricksTaken {...props} player={player} took={took} />}
    </>
  );
  if (!onTap) return <div {...shared}>{line}</div>;
  const pressed = ticking ? took?.[player] === bid : undefined;
  return (
    <button {...shared} type="button" aria-pressed={pressed} onClick={() => onTap(player)}>{line}</button>
  );
}

/** A line for each player, in the order that they bid. */
export function Players(props: Props) {
  const { hand, asked, took } = props;
  const wagering = useWagering();
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const line = list.current!.querySelector("[aria-current=true]") ?? list.current!.firstElementChild!;
    line.scrollIntoView({ block: "nearest" });
  }, [asked]);
  return (
    <div
      class={clsx("pad-players", wagering && "pad-wagering")}
      style={{ "--lines": hand.order.length + hand.sitting_out.length }}
    >
      <p class="pad-columns" aria-hidden="true">
        {!took && hand.number > 1 && (
          <span class="pad-gained">{sayAs("points in the hand before", "Last")}</span>
        )}
        <span>{say("Total")}</span>
        <span>{sayAs("heading", "Bid")}</span>
        {took && <span>{onlyTicks(props) ? sayAs("heading", "Made") : sayAs("heading", "Took")}</span>}
        {wagering && <span>{sayAs("heading", "Wager")}</span>}
      </p>
      <ol ref={list} aria-label={say("Players, in bidding order")} tabIndex={props.onTap ? undefined : 0}>
        {hand.order.map((player) => (
          <li key={player}>
            <PlayerLine {...props} player={player} />
            {wagering && <WagerKey hand={hand} player={player} />}
          </li>
        ))}
        {hand.sitting_out.map((player) => (
          <li key={player}>
            <div class="pad-player pad-sitting-out">
              <Standing hand={hand} player={player} lastHand={!took} />
              <small class="pad-out">{sayAs("of a hand", "Out")}</small>
              {took && <span class="pad-out" />}
            </div>
          </li>
        ))}
      </ol>
    </div>
  );
}
