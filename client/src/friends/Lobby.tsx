import type { ComponentChildren } from "preact";
import type { Level } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { joinPath } from "../app/paths.ts";
import { LevelChoice, SeatsChoice } from "../setup/choices.tsx";
import { lastFriendsSeats } from "../setup/lastRules.ts";
import { Button } from "../ui/Button.tsx";
import { Invitation } from "../ui/Invitation.tsx";
import { Page } from "../ui/Page.tsx";
import { SpeedChoice } from "../ui/Preferences.tsx";
import { TakeCharge } from "./charge.tsx";
import { BigScreenTip, ClockChoice, LeaveButton } from "./controls.tsx";
import { LobbyRules } from "./LobbyRules.tsx";
import { SeatOptions } from "./SeatOptions.tsx";
import { type FriendsProps, nameAt, namesOf, occupants, people } from "./seats.ts";
import "./Lobby.css";

/** One level for all the computers. None is marked while they differ. */
function OpenSeats({ view, send }: FriendsProps) {
  const open = occupants(view).filter(({ who }) => who === "open");
  if (!open.length) return null;
  if (!view.may_set_levels) {
    return <p class="muted">{say("Computers take the seats that are still open.")}</p>;
  }
  const shared = open.every(({ level }) => level === open[0].level) ? open[0].level : null;
  const change = (level: Level) => Promise.all(open.map(({ seat }) => send("level", { seat, level })));
  return <LevelChoice legend={say("Computers take the open seats")} value={shared} onChange={change} />;
}

function Company({ view, send }: FriendsProps) {
  async function change(seats: number) {
    await send("settings", { seats });
    lastFriendsSeats.value = seats;
  }

  return (
    <section class="stack">
      <h2>{say("Who’s playing")}</h2>
      {/* Above the list, which grows and shrinks as it is tapped. */}
      {view.may_host && <SeatsChoice value={view.players} onChange={change} />}
      <SeatOptions view={view} send={send} />
    </section>
  );
}

function TableOptions({ view, send }: FriendsProps) {
  return (
    <div class="stack">
      {view.may_host && (
        <>
          <ClockChoice view={view} send={send} />
          <SpeedChoice
            value={view.speed}
            onChange={(speed) => send("settings", { speed })}
          />
        </>
      )}
      <BigScreenTip view={view} />
      {view.may_leave && <LeaveButton view={view} send={send} />}
    </div>
  );
}

/** On a phone the seats are below the invitation, out of sight. */
function Arrivals({ view }: Pick<FriendsProps, "view">) {
  const guests = people(view).filter(({ seat }) => seat !== view.seat);
  const figures = { taken: guests.length + 1, seats: view.players };
  return (
    <p class="lobby-waiting muted clipped" role="status">
      {guests.length
        ? say("{taken} of {seats} seats taken. Here: {names}", { ...figures, names: namesOf(guests) })
        : say("{taken} of {seats} seats taken", figures)}
    </p>
  );
}

function NextStep({ view, send }: FriendsProps) {
  const open = view.players - people(view).length;
  if (view.may_host) {
    return (
      <>
        <Arrivals view={view} />
        <Button kind="main" onClick={() => send("start")}>
          {open
            ? sayCount("Start with {count} computer", "Start with {count} computers", open)
            : say("Start the game")}
        </Button>
      </>
    );
  }
  if (view.seat === null) {
    return open ? <Button kind="main" href={joinPath(view.invite!)}>{say("Take a seat")}</Button> : null;
  }
  return (
    <>
      <p class="lobby-waiting" role="status">
        {say("You’re in. Waiting for {name} to start.", { name: nameAt(view, view.host) })}
      </p>
      <TakeCharge view={view} />
    </>
  );
}

export function Lobby({ notice, ...props }: FriendsProps & { notice: ComponentChildren }) {
  const { view } = props;
  const hosting = view.is_host;
  const invitation = <Invitation code={view.code} invite={view.invite!} />;
  return (
    <Page
      wide
      title={hosting ? say("Your table") : say("{name}’s table", { name: nameAt(view, view.host) })}
      hero={hosting && invitation}
      footer={
        <div class="lobby-next stack">
          {notice}
          <NextStep {...props} />
        </div>
      }
    >
      <div class="lobby">
        <Company {...props} />
        <div class="lobby-game stack">
          <LobbyRules {...props} />
          <OpenSeats {...props} />
        </div>
        <div class="stack">
          {!hosting && invitation}
          <TableOptions {...props} />
        </div>
      </div>
    </Page>
  );
}
