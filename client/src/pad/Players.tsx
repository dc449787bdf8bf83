import clsx from "clsx";
import { score, signed } from "../app/words.ts";
import { Icon } from "../ui/Icon.tsx";
import type { ByPlayer, Hand } from "./entries.ts";
import { usePad } from "./usePad.ts";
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

function Outcome({ bid, taken, tick }: { bid?: number; taken?: number; tick: boolean }) {
  const made = taken !== undefined && taken === bid;
  return (
    <span class={clsx("pad-outcome", made && "pad-made")}>
      {taken !== undefined && <span class="visually-hidden">{made ? "made it" : "took"}</span>}{" "}
      {made && tick ? <Icon name="check" /> : taken}
    </span>
  );
}

function PlayerLine({ player, ...props }: { player: number } & Props) {
  const { hand, took } = props;
  const { view, hands, behind } = usePad();
  const column = view.columns.findIndex(({ key }) => key === player);
  const { name, total, rank } = view.columns[column];
  const gained = view.lines.find(({ number }) => number === hand.number - 1)?.cells[column]?.points;
  const stale = behind && hands.some(({ scored, pending }) => scored && pending.length);
  const leads = rank === 1 && view.columns.some((other) => other.rank !== null && other.rank > 1);
  const bid = hand.bids[player];
  return (
    <>
      <span class="pad-name">
        <bdi class="clipped">{name}</bdi>{" "}
        {player === hand.order.at(-1) && <abbr class="pad-dealer" title="Dealer">D</abbr>}
        {leads && <Icon name="crown" />}
      </span>{" "}
      {!took && !stale && gained !== undefined && (
        <small class="pad-gained" aria-hidden="true">{signed(gained)}</small>
      )}
      <span class={clsx("pad-total", stale && "pad-pending")}>
        <span class="visually-hidden">total</span> {score(total)}
      </span>{" "}
      <b class={clsx("pad-bid", behind && hand.pending.includes(player) && "pad-pending")}>
        <span class="visually-hidden">{bid === undefined ? "no bid" : "bid"}</span> {bid}
      </b>{" "}
      {took && <Outcome bid={bid} taken={took[player]} tick={onlyTicks(props)} />}
    </>
  );
}

/** A line for each player, in the order that they bid. */
export function Players(props: Props) {
  const { hand, asked, took, onTap, ticking } = props;
  return (
    <div class="pad-players">
      <p class="pad-columns" aria-hidden="true">
        {!took && hand.number > 1 && <span class="pad-gained">Last</span>} <span>Total</span> <span>Bid</span>
        {" "}
        {took && <span>{onlyTicks(props) ? "Made" : "Took"}</span>}
      </p>
      <ol aria-label="Players, in bidding order">
        {hand.order.map((player) => {
          const line = <PlayerLine {...props} player={player} />;
          const shared = { class: "pad-player", "aria-current": player === asked };
          const pressed = ticking ? took?.[player] === hand.bids[player] : undefined;
          return (
            <li key={player}>
              {onTap
                ? (
                  <button {...shared} type="button" aria-pressed={pressed} onClick={() => onTap(player)}>
                    {line}
                  </button>
                )
                : <div {...shared}>{line}</div>}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
