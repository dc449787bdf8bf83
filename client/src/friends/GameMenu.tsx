import { useState } from "preact/hooks";
import { isolated } from "../app/words.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import { JoinCodes } from "../ui/Invitation.tsx";
import { ShareLink } from "../ui/Share.tsx";
import { TakeCharge } from "./charge.tsx";
import { BigScreenTip, ClockChoice, LeaveButton } from "./controls.tsx";
import { LevelSelect, SeatList } from "./SeatList.tsx";
import { type FriendsProps, people, type Sitter } from "./seats.ts";

/** What can be done about a person's seat: by them, by the host, or by anyone while they are away. */
function PersonOptions(
  { view, send, sitter: { seat, name, away, minded, heir } }: FriendsProps & { sitter: Sitter },
) {
  const [open, setOpen] = useState(false);
  const own = seat === view.seat;
  if (heir || !(own || view.may_host || away && view.seat !== null)) return null;
  const title = own ? "Your seat" : `${isolated(name)}’s seat`;
  const close = () => setOpen(false);
  return (
    <>
      <IconButton icon="more" label={title} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={close}>
          <p>A computer can mind this seat for a while. Its player takes it back whenever they like.</p>
          <Button onClick={() => send("mind", { seat, minded: !minded }).then(close)}>
            {minded ? "Stop the computer minding it" : "Let a computer mind it"}
          </Button>
          {view.may_host && !own && seat !== view.host && (
            <ConfirmButton
              label="Hand it to a computer for good"
              title="Hand this seat over?"
              yes="Hand it over"
              onConfirm={() => send("unseat", { seat })}
            >
              A computer takes the cards and the score. {isolated(name)} can watch, and ask for a seat again.
            </ConfirmButton>
          )}
        </Dialog>
      )}
    </>
  );
}

/** The part of a game's menu that is about the people at the table. */
export function GameMenu({ view, send }: FriendsProps) {
  const underway = view.phase !== "over";
  const controls = (sitter: Sitter) =>
    sitter.who === "person"
      ? <PersonOptions view={view} send={send} sitter={sitter} />
      : view.may_host && <LevelSelect sitter={sitter} send={send} />;
  return (
    <>
      <SeatList view={view} controls={controls} />
      <TakeCharge view={view} />
      <Disclosure title="Invite someone" note={view.code ?? undefined}>
        <JoinCodes code={view.code} invite={view.invite!} />
        <ShareLink path={`/join/${view.invite}`} />
        <BigScreenTip view={view} />
      </Disclosure>
      {view.may_host && <ClockChoice view={view} send={send} />}
      {view.may_host && underway && (
        <ConfirmButton
          label="End the game early"
          title="End the game here?"
          yes="End the game"
          no="Play on"
          onConfirm={() => send("end", { game: view.game })}
        >
          The scores stand as they are, and an unfinished hand counts for nothing. To finish another day
          instead, just close the page: the table waits.
        </ConfirmButton>
      )}
      {view.seat !== null && people(view).length > 1 && (
        <LeaveButton send={send}>
          A computer takes your seat for good, and this game leaves My games. To keep the seat and come back
          later, just close the page.
        </LeaveButton>
      )}
    </>
  );
}
