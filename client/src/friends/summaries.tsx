import type { ComponentChildren } from "preact";
import type { TableView } from "../api/types.ts";
import { say, sayCount, sayWith } from "../app/messages.ts";
import { useScene } from "../board/useScene.ts";
import { ClubOffer } from "../clubs/ClubOffer.tsx";
import { GameOver, LastHand } from "../table/GameOver.tsx";
import { HandSummary } from "../table/HandSummary.tsx";
import { ReviewLink } from "../table/ReviewLink.tsx";
import { Button } from "../ui/Button.tsx";
import { TakeCharge } from "./charge.tsx";
import { Countdown } from "./Countdown.tsx";
import { AllReactions, QuickReactions } from "./reactions.tsx";
import { ReadyMark } from "./SeatMarks.tsx";
import { awaited, type FriendsProps, nameAt, namesOf, occupants } from "./seats.ts";
import "./summaries.css";

function waitingFor(view: TableView): string {
  const unready = awaited(view);
  return unready.length > 2
    ? sayCount("Waiting for {count} player", "Waiting for {count} players", unready.length)
    : say("Waiting for {names}", { names: namesOf(unready) });
}

/** What the next hand waits for. */
export function NextHandIn({ view, deadline }: { view: TableView; deadline: number | null }) {
  if (deadline !== null) {
    const seconds = <Countdown to={deadline} />;
    return <p class="muted">{sayWith("Next hand when all are ready, or in {seconds} s", { seconds })}</p>;
  }
  // Once a player is ready, their button says for whom they wait.
  if (!awaited(view).length || (view.seat !== null && view.seats[view.seat].ready)) return null;
  return <p class="muted">{view.seat === null ? waitingFor(view) : say("Next hand when all are ready")}</p>;
}

/** Shown from the second game on. */
export function EveningsWins({ view }: { view: TableView }) {
  const winners = occupants(view).filter(({ wins }) => wins).sort((a, b) => b.wins - a.wins);
  if (view.game === 1 || !winners.length) return null;
  return (
    <p class="evenings-wins">
      <b>{say("Wins this evening")}</b>
      {winners.map(({ seat, name, sitter, wins }) => (
        <span key={seat}>
          <bdi class="clipped">{seat === view.seat ? say("You") : sitter ?? name}</bdi> <b>{wins}</b>
        </span>
      ))}
    </p>
  );
}

function ReadyButton({ view, send }: FriendsProps) {
  if (view.seat === null) return null;
  const waiting = view.seats[view.seat].ready && awaited(view).length > 0;
  return (
    <Button kind="main" disabled={waiting} onClick={() => send("next", { turn: view.turn })}>
      {waiting ? waitingFor(view) : say("Next hand")}
    </Button>
  );
}

function Rematch({ view, send }: FriendsProps) {
  if (!view.may_host) {
    return !view.is_member ? null : (
      <>
        <p class="muted">
          {view.host === null
            ? say("The host can start a rematch. Stay here to be in it.")
            : say("{name} can start a rematch. Stay here to be in it.", { name: nameAt(view, view.host) })}
        </p>
        <TakeCharge view={view} />
      </>
    );
  }
  const rematch = () => send("rematch", { game: view.game, lobby: false });
  return <Button kind="main" onClick={rematch}>{say("Rematch")}</Button>;
}

interface Props extends Pick<FriendsProps, "send"> {
  deadline: number | null;
  notice: ComponentChildren;
}

export function FriendsSummary({ send, deadline, notice }: Props) {
  const { view } = useScene();
  if (view.phase === "scored") {
    return (
      <HandSummary mark={(seat) => <ReadyMark seat={seat} />}>
        <div class="going-on stack">
          {notice}
          <ReadyButton view={view} send={send} />
          <NextHandIn view={view} deadline={deadline} />
          <QuickReactions view={view} send={send} />
        </div>
        <AllReactions view={view} send={send} />
        <ReviewLink />
      </HandSummary>
    );
  }
  const amongPeople = occupants(view).filter(({ who }) => who !== "computer").length > 1;
  const below = (
    <>
      <EveningsWins view={view} />
      <ClubOffer
        room={view.id}
        game={view.game}
        version={view.version}
        mayOffer={view.is_member && amongPeople}
      />
    </>
  );
  const main = (
    <>
      {notice}
      <div class="rematch">
        <div class="stack">
          <Rematch view={view} send={send} />
        </div>
        <AllReactions view={view} send={send} />
      </div>
    </>
  );
  return (
    <GameOver below={below} main={main}>
      {view.may_host && (
        <Button
          kind="quiet"
          onClick={() => send("rematch", { game: view.game, lobby: true })}
        >
          {say("Change rules or seats")}
        </Button>
      )}
      <LastHand />
    </GameOver>
  );
}
