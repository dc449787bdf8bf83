import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { RequestInfo, TableView } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import {
  awaited,
  type FriendsProps,
  inHand,
  isPromised,
  nameAt,
  namesOf,
  type Occupant,
  people,
  seatsToAskFor,
} from "./seats.ts";
import "./Notice.css";

function Slip({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div key={text} class="notice">
      <p>{text}</p>
      {children && <div>{children}</div>}
    </div>
  );
}

function wording(view: TableView, request: RequestInfo): string {
  const { sitter } = view.seats[request.seat];
  const names = {
    name: isolated(request.name),
    holder: sitter ? isolated(sitter) : nameAt(view, request.seat),
  };
  const held = sitter !== null;
  if (request.own && held) {
    return say("Is this {holder}, on another phone? They would get {holder}’s seat and results.", names);
  }
  if (view.phase === "over") {
    return held
      ? say("{name} asks for {holder}’s seat in the next game.", names)
      : say("{name} asks to join the next game.", names);
  }
  return inHand(view)
    ? say("{name} asks for {holder}’s seat, from the next hand.", names)
    : say("{name} asks for {holder}’s seat.", names);
}

function SeatRequest({ view, send, request }: FriendsProps & { request: RequestInfo }) {
  const reply = (granted: boolean) => send("answer", { request: request.number, granted });
  return (
    <Slip text={wording(view, request)}>
      <Button onClick={() => reply(true)}>{say("Allow")}</Button>
      <Button onClick={() => reply(false)}>{say("Refuse")}</Button>
    </Slip>
  );
}

function Missing({ send, missing }: Pick<FriendsProps, "send"> & { missing: Occupant[] }) {
  const names = namesOf(missing);
  const text = missing.every(({ away }) => away)
    ? sayCount("{names} is away.", "{names} are away.", missing.length, { names })
    : say("The table has waited two minutes for {names}.", { names });
  return (
    <Slip text={text}>
      <Button onClick={() => Promise.all(missing.map(({ seat }) => send("mind", { seat })))}>
        {say("Let a computer play")}
      </Button>
    </Slip>
  );
}

function Paused({ view, send }: FriendsProps) {
  const absent = people(view).filter(({ away, minded }) => away && !minded);
  const text = view.idle
    ? say("Paused, as nobody has played for a while.")
    : absent.length
    ? sayCount("Paused. {names} is not back yet.", "Paused. {names} are not back yet.", absent.length, {
      names: namesOf(absent),
    })
    : say("Paused. Everyone is back.");
  return (
    <Slip text={text}>
      <Button onClick={() => send("resume")}>{say("Go on")}</Button>
    </Slip>
  );
}

function ForPlayer({ view, send, seat }: FriendsProps & { seat: number }) {
  if (view.seats[seat].minded) {
    return (
      <Slip text={say("A computer is playing for you.")}>
        <Button onClick={() => send("mind", { seat, minded: false })}>{say("Take my seat back")}</Button>
      </Slip>
    );
  }
  if (view.paused) return <Paused view={view} send={send} />;
  const waitingFor = awaited(view);
  // Someone who is keeping the table waiting themselves has a move to make first.
  if (waitingFor.some((person) => person.seat === seat)) return null;
  const missing = waitingFor.filter(({ away }) => away || view.overdue);
  return missing.length ? <Missing send={send} missing={missing} /> : null;
}

/** How the viewer comes to have no seat, if they had or wanted one. */
type Setback = "lost" | "denied" | null;

interface Watching {
  setback: Setback;
  onAsk: () => void;
}

export function useSetback({ seat, asked_for }: TableView): Setback {
  const before = useRef({ seat, asked_for });
  const [setback, setSetback] = useState<Setback>(null);
  useEffect(() => {
    if (seat !== null || asked_for !== null) setSetback(null);
    else if (before.current.seat !== null) setSetback("lost");
    else if (before.current.asked_for !== null) setSetback("denied");
    before.current = { seat, asked_for };
  }, [seat, asked_for]);
  return setback;
}

const WATCHING = {
  lost: say("Your seat has been handed on. You are watching."),
  denied: say("You didn’t get that seat. You are watching."),
};

function ForWatcher({ view, send, setback, onAsk }: FriendsProps & Watching) {
  const asked = view.asked_for;
  const [withdrawn, setWithdrawn] = useState(false);
  useEffect(() => setWithdrawn((withdrawn) => withdrawn && asked === null), [asked]);

  function withdraw() {
    setWithdrawn(true);
    return send("leave");
  }

  if (asked === null) {
    return (
      <Slip text={setback && !withdrawn ? WATCHING[setback] : say("You are watching.")}>
        {seatsToAskFor(view).length > 0 && <Button onClick={onAsk}>{say("Ask for a seat")}</Button>}
      </Slip>
    );
  }
  const name = nameAt(view, asked);
  if (isPromised(view)) {
    const text = view.phase === "over"
      ? say("You have a seat in the next game.")
      : say("{name}’s seat is yours from the next hand.", { name });
    return <Slip text={text} />;
  }
  const text = people(view).every(({ away }) => away)
    ? say("You asked for {name}’s seat. Nobody is here to answer yet.", { name })
    : say("You asked for {name}’s seat. Waiting for an answer…", { name });
  return (
    <Slip text={text}>
      <Button onClick={withdraw}>{say("Never mind")}</Button>
    </Slip>
  );
}

function MostPressing(props: FriendsProps & Watching) {
  const { seat, requests: [request] } = props.view;
  if (request && props.view.is_member) {
    return <SeatRequest key={request.number} {...props} request={request} />;
  }
  return seat === null ? <ForWatcher {...props} /> : <ForPlayer {...props} seat={seat} />;
}

/** The one thing, besides the cards, that most needs the viewer's attention. */
export function Notice(props: FriendsProps & Watching) {
  return (
    <div class="notices" aria-live="polite">
      <MostPressing {...props} />
    </div>
  );
}
