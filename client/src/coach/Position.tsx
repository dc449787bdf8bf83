import clsx from "clsx";
import type { Move, Position as Seen } from "../api/types.ts";
import { say, sayAs, sayWith } from "../app/messages.ts";
import { aim } from "../app/words.ts";
import { Card, CardChip } from "../cards/Card.tsx";
import { sortHand } from "../cards/cards.ts";
import { Name } from "../cards/Name.tsx";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import "./Position.css";

interface Props {
  position: Seen;
  names: string[];
  played?: Move;
  better?: Move;
  /** Makes each card that may be played a button. */
  onPlay?: (card: string) => void;
  /** Where a card is picked before it is played: the one that is, or null. */
  picked?: Move | null;
}

const isBidding = ({ bids }: Seen) => bids.includes(null);

function standing(position: Seen, seat: number): string {
  const bid = position.bids[seat];
  if (bid === null) return say("to bid");
  return isBidding(position)
    ? say("bid {bid}", { bid })
    : aim(bid, position.taken[seat], seat === position.seat);
}

function Facts({ position, names }: Props) {
  const { trump, turnup, leader, seat } = position;
  const card = turnup ? <CardChip card={turnup} /> : <TrumpMark suit={trump} />;
  return (
    <p class="position-facts">
      <span>{trump ? sayWith("Trump {card}", { card }) : say("No trump")}</span>
      {position.trick.length === 0 && (
        <span>
          {leader === seat
            ? say("You lead")
            : sayWith("{name} leads", { name: <Name name={names[leader]} among={names} /> })}
        </span>
      )}
    </p>
  );
}

/** In the order of their turns, each with the card that it has played or, in a blind hand, shows. */
function Seats({ position, names }: Props) {
  const { order, leader, trick, shown } = position;
  const seats = isBidding(position) ? order : order.map((_, place) => (leader + place) % order.length);
  return (
    <ol class="position-seats">
      {seats.map((seat, place) => {
        const card = trick[place] ?? shown[seat];
        return (
          <li key={seat} class={clsx(seat === position.seat && "position-own")}>
            <Name name={seat === position.seat ? say("You") : names[seat]} among={names} />
            <small>{standing(position, seat)}</small>
            {card && <Card card={card} />}
          </li>
        );
      })}
    </ol>
  );
}

function Held({ position, played, better, onPlay, picked }: Props) {
  return (
    <ol class="position-hand" aria-label={say("Your cards")}>
      {sortHand(position.hand, position.trump).map((card) => (
        <li
          key={card}
          class={clsx(
            !isBidding(position) && !position.legal.includes(card) && "position-unplayable",
            card === played && "position-played",
            card === better && "position-better",
          )}
        >
          {onPlay && position.legal.includes(card)
            ? (
              <button
                type="button"
                aria-pressed={picked === undefined ? undefined : card === picked}
                onClick={() => onPlay(card)}
              >
                <Card card={card} />
              </button>
            )
            : <Card card={card} />}
          {card === played && <small>{sayAs("card", "played")}</small>}
          {card === better && <small>{sayAs("card", "better")}</small>}
        </li>
      ))}
    </ol>
  );
}

/** What the player could see when they chose. */
export function Position(props: Props) {
  return (
    <div class="position" style={{ "--held": props.position.hand.length }}>
      <Facts {...props} />
      <Seats {...props} />
      {props.position.hand.length > 0 && <Held {...props} />}
      {props.position.house_rules && (
        <small class="position-rules">
          <b>{say("House rules")}</b> {props.position.house_rules}
        </small>
      )}
    </div>
  );
}
