import { say } from "../app/messages.ts";
import { joinPath } from "../app/paths.ts";
import { ConfirmButton } from "../ui/Confirm.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import { JoinCodes } from "../ui/Invitation.tsx";
import { ShareLink } from "../ui/Share.tsx";
import { TakeCharge } from "./charge.tsx";
import { BigScreenTip, ClockChoice, LeaveButton } from "./controls.tsx";
import { SeatOptions } from "./SeatOptions.tsx";
import { type FriendsProps, underway } from "./seats.ts";

function EndButton({ view, send }: FriendsProps) {
  return (
    <ConfirmButton
      label={say("End the game early")}
      title={say("End the game here?")}
      yes={say("End the game")}
      no={say("Play on")}
      onConfirm={(attempt) => send("end", { game: view.game }, attempt)}
    >
      {say(
        "The scores stand as they are, and an unfinished hand counts for nothing. To finish another day instead, just close the page: the table waits.",
      )}
    </ConfirmButton>
  );
}

/** The part of a game's menu that is about the people at the table. */
export function GameMenu({ view, send }: FriendsProps) {
  return (
    <>
      <SeatOptions view={view} send={send} />
      <TakeCharge view={view} />
      <Disclosure title={say("Invite someone")} note={view.code ?? undefined}>
        <JoinCodes code={view.code} invite={view.invite!} />
        <ShareLink path={joinPath(view.invite!)} />
        <BigScreenTip view={view} />
      </Disclosure>
      {view.may_host && <ClockChoice view={view} send={send} />}
      {view.may_host && underway(view) && <EndButton view={view} send={send} />}
      {view.may_leave && <LeaveButton view={view} send={send} />}
    </>
  );
}
