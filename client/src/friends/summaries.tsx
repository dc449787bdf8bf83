import type { ComponentChildren } from "preact";
import type { TableView } from "../api/types.ts";
import { count, isolated, listed } from "../app/words.ts";
import { ReviewLink } from "../coach/ReviewLink.tsx";
import { GameOver } from "../table/GameOver.tsx";
import { HandSummary } from "../table/HandSummary.tsx";
import { useScene } from "../table/useScene.ts";
import { Button } from "../ui/Button.tsx";
import { TakeCharge } from "./charge.tsx";
import { Countdown } from "./Countdown.tsx";
import { AllReactions, QuickReactions } from "./reactions.tsx";
import { ReadyMark } from "./SeatMarks.tsx";
import { type FriendsProps, nameAt, people, sitters } from "./seats.ts";
import "./summaries.css";

export function NextHandIn({ deadline }: { deadline: number | null }) {
  if (deadline === null) return null;
  return (
    <p class="muted">
      Next hand when all are ready, or in <Countdown to={deadline} /> s
    </p>
  );
}

/** Shown from the second game on. */
export function EveningsWins({ view }: { view: TableView }) {
  const winners = sitters(view).filter(({ wins }) => wins).sort((a, b) => b.wins - a.wins);
  if (view.game === 1 || !winners.length) return null;
  return (
    <p class="evenings-wins">
      <b>Wins this evening</b>
      {winners.map(({ seat, name, wins }) => (
        <span key={seat}>
          <bdi class="clipped">{seat === view.seat ? "You" : name}</bdi> <b>{wins}</b>
        </span>
      ))}
    </p>
  );
}

function ReadyButton({ view, send }: FriendsProps) {
  if (view.seat === null) return null;
  const unready = people(view).filter(({ ready, away, minded }) => !ready && !away && !minded);
  const awaited = unready.length > 2
    ? count(unready.length, "player")
    : listed(unready.map(({ name }) => isolated(name)));
  const { ready } = view.seats[view.seat];
  return (
    <Button kind="main" disabled={ready} onClick={() => send("next", { turn: view.turn })}>
      {ready ? `Waiting for ${awaited}` : "Next hand"}
    </Button>
  );
}

function Rematch({ view, send }: FriendsProps) {
  const rematch = (lobby: boolean) => send("rematch", { game: view.game, lobby });
  if (!view.may_host) {
    return (
      <>
        <p class="muted">{nameAt(view, view.host)} can start a rematch. Stay here to be in it.</p>
        <TakeCharge view={view} />
      </>
    );
  }
  return (
    <div class="rematch">
      <Button kind="main" onClick={() => rematch(false)}>Rematch</Button>
      <Button onClick={() => rematch(true)}>Change rules or seats</Button>
    </div>
  );
}

interface Props extends Pick<FriendsProps, "send"> {
  deadline: number | null;
  notice: ComponentChildren;
}

export function FriendsSummary({ send, deadline, notice }: Props) {
  const { view } = useScene();
  const extras = (
    <>
      <AllReactions view={view} send={send} />
      <ReviewLink />
    </>
  );
  if (view.phase === "scored") {
    return (
      <HandSummary mark={(seat) => <ReadyMark seat={seat} />}>
        <div class="going-on stack">
          {notice}
          <ReadyButton view={view} send={send} />
          <NextHandIn deadline={deadline} />
          <QuickReactions view={view} send={send} />
        </div>
        {extras}
      </HandSummary>
    );
  }
  return (
    <GameOver>
      <div class="going-on stack">
        <EveningsWins view={view} />
        {notice}
        <Rematch view={view} send={send} />
        <QuickReactions view={view} send={send} />
      </div>
      {extras}
      <Button kind="quiet" href="/">Home</Button>
    </GameOver>
  );
}
