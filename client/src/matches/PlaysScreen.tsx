import clsx from "clsx";
import { useLocation, useRoute } from "preact-iso";
import { api } from "../api/client.ts";
import type { MatchPlay, MatchResults, MatchTrick, Parting, TwoPlays } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say, sayAs } from "../app/messages.ts";
import { reviewPath } from "../app/paths.ts";
import { signed, takenOfBid } from "../app/words.ts";
import { Card, CardChip } from "../cards/Card.tsx";
import { sortHand } from "../cards/cards.ts";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Select } from "../ui/Select.tsx";
import { Unanswered, UnansweredPage } from "../ui/Status.tsx";
import { matchPath, PAR, playsPath } from "./paths.ts";
import { parRow, rowName } from "./standing.ts";
import { useMatch } from "./useMatch.ts";
import "./PlaysScreen.css";

function Trick({ trick, seat, parting }: { trick: MatchTrick; seat: number; parting?: number }) {
  return (
    <span class="plays-trick">
      {trick.cards.map((card, at) => (
        <span
          key={card}
          class={clsx(
            trick.seats[at] === seat && "plays-own",
            trick.seats[at] === parting && "plays-parting",
          )}
        >
          <CardChip card={card} />
          {trick.seats[at] === seat && trick.winner === seat && (
            <span class="plays-won" role="img" aria-label={say("Trick won")}>
              <Icon name="check" />
            </span>
          )}
        </span>
      ))}
    </span>
  );
}

function Bids({ play, seat, parting }: { play: MatchPlay; seat: number; parting?: number }) {
  const others = play.bids.filter((_, other) => other !== seat);
  return (
    <span class="plays-bids">
      <b class={clsx(parting === seat && "plays-parting")}>
        {sayAs("a label, not a command", "Bid {bid}", { bid: play.bids[seat] })}
      </b>
      <small class="muted">{say("Others: {bids}", { bids: others.join(", ") })}</small>
    </span>
  );
}

/** The bidding is step 0, and each trick has its number. */
function Steps({ two: { plays, seat, parted }, steps }: { two: TwoPlays; steps: number[] }) {
  return (
    <table class="plays-steps">
      <tbody>
        {steps.map((step) => {
          const parting = step === parted?.trick ? parted.seat : undefined;
          return (
            <tr key={step}>
              <th scope="row">{step || <span class="visually-hidden">{say("Bids")}</span>}</th>
              {plays.map((play, side) => (
                <td key={side}>
                  <span class="visually-hidden">{rowName(play)}</span>
                  {step
                    ? <Trick trick={play.tricks[step - 1]} seat={seat} parting={parting} />
                    : <Bids play={play} seat={seat} parting={parting} />}
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

function whereTheyParted(parted: Parting | null): string {
  if (!parted) return say("Every move was the same");
  return parted.trick
    ? say("The plays part in trick {trick}", { trick: parted.trick })
    : say("The plays part at the bid");
}

function Plays({ two }: { two: TwoPlays }) {
  const steps = [...Array(two.hand.length + 1).keys()];
  const from = two.parted?.trick ?? 0;
  return (
    <>
      <div class="plays-sides">
        {two.plays.map(({ bids, taken, points }, side) => (
          <p key={side} class={clsx("plays-result", bids[two.seat] === taken ? "good" : "bad")}>
            <Icon name={bids[two.seat] === taken ? "check" : "close"} /> {takenOfBid(taken, bids[two.seat])}
            <b>{signed(points)}</b>
          </p>
        ))}
      </div>
      {from > 0 && (
        <Disclosure title={say("The same until then")}>
          <Steps two={two} steps={steps.slice(0, from)} />
        </Disclosure>
      )}
      <Steps two={two} steps={steps.slice(from)} />
      <p class="muted">{say("The ringed cards were played from your seat. A tick is a trick won.")}</p>
    </>
  );
}

function Position({ two: { hand, trump, parted } }: { two: TwoPlays }) {
  const held = parted?.held ?? hand;
  return (
    <div class="plays-position stack">
      <p class="row">
        <b>{whereTheyParted(parted)}</b> <span class="muted">{say("Trump")}</span> <TrumpMark suit={trump} />
      </p>
      <div class="plays-hand" style={{ "--count": hand.length }}>
        {sortHand(held, trump).map((card) => <Card key={card} card={card} />)}
      </div>
    </div>
  );
}

function Comparison({ match, number }: { match: MatchResults; number: number }) {
  const { query, route } = useLocation();
  const { id } = match;
  const rows = [...match.results, parRow(match)];
  const [one, other] = [query.one ?? rows.find(({ own }) => own)?.attempt, query.other ?? PAR];
  const { current: two, failure, retry } = useAnswer(
    () =>
      api.GET("/api/matches/{id}/hands/{number}", {
        params: { path: { id, number }, query: { one, other } },
      }),
    [number, one, other, match.par.points.length >= number],
  );
  const options = rows.filter(({ attempt, points }) =>
    number <= points.length || [one, other].includes(attempt)
  )
    .map((row) => ({ value: row.attempt, label: rowName(row) }));
  const show = (hand: number, first = one, second = other) => route(playsPath(id, hand, second, first), true);
  const paging = (
    <div class="plays-paging">
      <Button disabled={number <= 1} onClick={() => show(number - 1)}>{say("Previous hand")}</Button>
      <Button disabled={number >= match.hands_played} onClick={() => show(number + 1)}>
        {say("Next hand")}
      </Button>
    </div>
  );
  return (
    <Page
      back={matchPath(id)}
      title={say("Hand {hand} of {hands}", { hand: number, hands: match.sizes.length })}
      hero={two ? <Position two={two} /> : <div class="plays-position" />}
      footer={match.hands_played > 1 && paging}
    >
      <div class="plays stack">
        <div class="plays-sides">
          <Select
            unlabelled
            label={say("Compare")}
            options={options}
            value={one}
            onChange={(to) => show(number, to)}
          />
          <Select
            unlabelled
            label={say("Compare with")}
            options={options}
            value={other}
            onChange={(to) => show(number, one, to)}
          />
        </div>
        {two ? <Plays two={two} /> : <Unanswered failure={failure} retry={retry} />}
      </div>
      {two && match.table && (
        <MenuButton href={reviewPath(match.table, 1, number)} title={say("Review hand")} />
      )}
    </Page>
  );
}

/** Two plays of one hand, side by side from where they parted. */
export default function PlaysScreen() {
  const { id, hand } = useRoute().params;
  const { data: match, failure, retry } = useMatch(id);
  if (match) return <Comparison match={match} number={Number(hand)} />;
  return <UnansweredPage title={say("A match")} failure={failure} retry={retry} />;
}
