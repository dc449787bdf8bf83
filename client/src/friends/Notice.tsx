import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { TableView } from "../api/types.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { type FriendsProps, inHand, nameAt, people, sameName, seatsToAskFor } from "./seats.ts";
import "./Notice.css";

function Slip({ text, children }: { text: string; children?: ComponentChildren }) {
  return (
    <div key={text} class="notice">
      <p>{text}</p>
      {children && <div>{children}</div>}
    </div>
  );
}

function ForPlayer({ view, send, seat }: FriendsProps & { seat: number }) {
  const [request] = view.requests;
  if (request) {
    const reply = (granted: boolean) => send("answer", { request: request.number, granted });
    const wanted = sameName(request.name, view.names[request.seat])
      ? "their seat back"
      : `${nameAt(view, request.seat)}’s seat`;
    const when = inHand(view) ? ", from the next hand" : "";
    return (
      <Slip key={request.number} text={`${isolated(request.name)} asks for ${wanted}${when}.`}>
        <Button onClick={() => reply(true)}>Allow</Button>
        <Button onClick={() => reply(false)}>Refuse</Button>
      </Slip>
    );
  }
  if (view.seats[seat].minded && view.phase !== "over" && view.phase !== "lobby") {
    return (
      <Slip text="A computer is playing for you.">
        <Button onClick={() => send("mind", { seat, minded: false })}>Take my seat back</Button>
      </Slip>
    );
  }
  const missing = people(view).find((other) =>
    other.seat !== seat && other.away && !other.minded && view.waiting_for.includes(other.seat)
  );
  return !missing ? null : (
    <Slip text={`${isolated(missing.name)} is away.`}>
      <Button onClick={() => send("mind", { seat: missing.seat })}>Let a computer play</Button>
    </Slip>
  );
}

interface Watching {
  /** How the viewer comes to have no seat, if they had or wanted one. */
  setback: string | null;
  onAsk: () => void;
}

/** Notices when the viewer loses their seat, or the one that they asked for. */
export function useSetback({ seat, asked_for }: TableView): string | null {
  const before = useRef({ seat, asked_for });
  const [setback, setSetback] = useState<string | null>(null);
  useEffect(() => {
    const lost = before.current.seat !== null && "Your seat has been handed on.";
    const denied = before.current.asked_for !== null && "You didn’t get that seat.";
    setSetback(seat === null && asked_for === null && (lost || denied) || null);
    before.current = { seat, asked_for };
  }, [seat, asked_for]);
  return setback;
}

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
      <Slip text={`${!withdrawn && setback || ""} You are watching.`}>
        {seatsToAskFor(view).length > 0 && <Button onClick={onAsk}>Ask for a seat</Button>}
      </Slip>
    );
  }
  if (view.seats[asked].heir) {
    return <Slip text={`${nameAt(view, asked)}’s seat is yours from the next hand.`} />;
  }
  const waiting = people(view).every(({ away }) => away)
    ? "Nobody is here to answer yet."
    : "Waiting for an answer…";
  return (
    <Slip text={`You asked for ${nameAt(view, asked)}’s seat. ${waiting}`}>
      <Button onClick={withdraw}>Never mind</Button>
    </Slip>
  );
}

/** The one thing, besides the cards, that most needs the viewer's attention. */
export function Notice(props: FriendsProps & Watching) {
  const { seat } = props.view;
  return (
    <div class="notices" aria-live="polite">
      {seat === null ? <ForWatcher {...props} /> : <ForPlayer {...props} seat={seat} />}
    </div>
  );
}
