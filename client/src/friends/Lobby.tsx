import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { count, isolated } from "../app/words.ts";
import { SpeedChoice } from "../settings/controls.tsx";
import { SeatsChoice } from "../setup/choices.tsx";
import { Button, IconButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Invitation } from "../ui/Invitation.tsx";
import { Page } from "../ui/Page.tsx";
import { toastFailure } from "../ui/Toast.tsx";
import { TakeCharge } from "./charge.tsx";
import { BigScreenTip, ClockChoice, LeaveButton } from "./controls.tsx";
import { LobbyRules } from "./LobbyRules.tsx";
import { LevelSelect, SeatList } from "./SeatList.tsx";
import { type FriendsProps, nameAt, people, type Sitter } from "./seats.ts";
import "./Lobby.css";

function SeatControls({ view, send, sitter }: FriendsProps & { sitter: Sitter }) {
  const [removing, setRemoving] = useState(false);
  const { seat, who } = sitter;
  const name = who === "open" ? `seat ${seat + 1}` : isolated(sitter.name);

  function moveUp() {
    const names = [...view.names];
    names.splice(seat - 1, 2, names[seat], names[seat - 1]);
    return send("order", { names });
  }

  return (
    <>
      {who === "open" && <LevelSelect sitter={sitter} send={send} />}
      {who === "person" && seat !== view.seat && seat !== view.host && (
        <IconButton
          icon="close"
          label={`Remove ${name}`}
          onClick={() => setRemoving(true)}
        />
      )}
      <IconButton icon="up" label={`Move ${name} up`} disabled={seat === 0} onClick={moveUp} />
      {removing && (
        <Confirm
          title={`Remove ${name}?`}
          yes="Remove"
          onConfirm={() => send("unseat", { seat })}
          onClose={() => setRemoving(false)}
        >
          Their seat becomes open. They can join again with the link.
        </Confirm>
      )}
    </>
  );
}

function Seats({ view, send }: FriendsProps) {
  const controls = (sitter: Sitter) =>
    view.may_host && <SeatControls view={view} send={send} sitter={sitter} />;
  const change = (seats: number) => send("settings", { seats }).catch(toastFailure);
  return (
    <section class="lobby-seats stack">
      <h2>Who’s playing</h2>
      <SeatList view={view} controls={controls} />
      {view.may_host && <SeatsChoice value={view.players} onChange={change} />}
    </section>
  );
}

function TableOptions({ view, send }: FriendsProps) {
  return (
    <div class="lobby-options stack">
      {view.may_host && (
        <>
          <ClockChoice view={view} send={send} />
          <SpeedChoice
            value={view.speed}
            onChange={(speed) => send("settings", { speed }).catch(toastFailure)}
          />
        </>
      )}
      <BigScreenTip view={view} />
      {view.seat !== null && (
        <LeaveButton send={send}>
          {people(view).length > 1
            ? "Your seat becomes open, and the others can play without you."
            : "Nobody else is seated, so there is no game to lose."}
        </LeaveButton>
      )}
    </div>
  );
}

function NextStep({ view, send }: FriendsProps) {
  const open = view.players - people(view).length;
  if (view.may_host) {
    // On a phone the seats are below the invitation, out of sight.
    const guests = people(view).filter(({ seat }) => seat !== view.seat).map(({ name }) => isolated(name));
    return (
      <>
        <p class="lobby-waiting muted clipped" role="status">
          {view.players - open} of {view.players}{" "}
          seats taken{guests.length > 0 && `: you, ${guests.join(", ")}`}
        </p>
        <Button kind="main" onClick={() => send("start")}>
          {open ? `Start with ${count(open, "computer")}` : "Start the game"}
        </Button>
      </>
    );
  }
  if (view.seat === null) {
    return open ? <Button kind="main" href={`/join/${view.invite}`}>Take a seat</Button> : null;
  }
  return (
    <>
      <p class="lobby-waiting" role="status">You’re in. Waiting for {nameAt(view, view.host)} to start.</p>
      <TakeCharge view={view} />
    </>
  );
}

export function Lobby({ notice, ...props }: FriendsProps & { notice: ComponentChildren }) {
  const { view } = props;
  const hosting = view.seat === view.host;
  const invitation = (
    <div class="lobby-invitation">
      <Invitation code={view.code} invite={view.invite!} />
    </div>
  );
  return (
    <Page
      wide
      title={hosting ? "Your table" : `${nameAt(view, view.host)}’s table`}
      footer={
        <div class="lobby-next stack">
          {notice}
          <NextStep {...props} />
        </div>
      }
    >
      <div class="lobby">
        {hosting && invitation}
        <Seats {...props} />
        <LobbyRules {...props} />
        {!hosting && invitation}
        <TableOptions {...props} />
      </div>
    </Page>
  );
}
