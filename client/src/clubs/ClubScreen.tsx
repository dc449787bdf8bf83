import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ClubPage, OpenRoom } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { joinPath, roomPath } from "../app/paths.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Claims } from "./Claims.tsx";
import { DailyBoard } from "./DailyBoard.tsx";
import { inClub } from "./InClub.tsx";
import { InviteButton } from "./Invite.tsx";
import { Leader } from "./Leader.tsx";
import { NewTable } from "./NewTable.tsx";
import { clubPath, CLUBS_PATH, managePath } from "./paths.ts";
import { periodOf } from "./period.tsx";
import { Records, recordsTitle, StandingsPanel } from "./StandingsPanel.tsx";
import { clubInBrief, manageTitle, roomInWords } from "./words.ts";

function RoomButton({ room, kind }: { room: OpenRoom; kind: "main" | "calling" }) {
  const href = room.yours ? roomPath(room.is_pad ? "pad" : "table", room.id) : joinPath(room.invite);
  return <MenuButton kind={kind} href={href} {...roomInWords(room)} />;
}

/** A row that opens its children in a dialog. */
function Opens({ title, icon, children }: { title: string; icon: IconName; children: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <MenuButton title={title} lead={<Icon name={icon} />} onClick={() => setOpen(true)} />
      {open && <Dialog title={title} onClose={() => setOpen(false)}>{children}</Dialog>}
    </>
  );
}

function Rest({ club }: { club: ClubPage }) {
  const row = (title: string, icon: IconName, href: string) => (
    <MenuButton title={title} lead={<Icon name={icon} />} href={href} />
  );
  return (
    <div class="menu">
      {club.latest && row(say("All the games"), "book", `${clubPath(club.id)}/games`)}
      {!club.games && club.keeper && row(say("Bring in old results"), "book", `${clubPath(club.id)}/imports`)}
      {periodOf(club).records.length > 0 && (
        <Opens title={recordsTitle(club)} icon="crown">
          <Records club={club} />
        </Opens>
      )}
      <Opens title={say("Today’s Daily")} icon="target">
        <DailyBoard club={club} />
      </Opens>
      <InviteButton club={club} lead={<Icon name="people" />} />
      {row(manageTitle(club), "key", managePath(club.id))}
    </div>
  );
}

export default inClub(function ClubScreen(props) {
  const { club } = props;
  const [starting, setStarting] = useState(false);
  const [firstRoom, ...otherRooms] = club.open_rooms;
  const start = { title: say("Start a table"), onClick: () => setStarting(true) };
  return (
    <Page
      wide={club.games > 0}
      tab="together"
      back={CLUBS_PATH}
      title={club.name}
      subtitle={clubInBrief(club)}
      hero={<Leader club={club} />}
      footer={firstRoom
        ? <RoomButton room={firstRoom} kind="main" />
        : <Button kind="main" onClick={start.onClick}>{start.title}</Button>}
    >
      <Claims {...props} />
      {otherRooms.map((room) => <RoomButton key={room.id} room={room} kind="calling" />)}
      <div class={club.games ? "club-columns" : undefined}>
        {club.games > 0 && <StandingsPanel club={club} />}
        <div class="stack">
          <div class="menu">
            {firstRoom && <MenuButton {...start} lead={<Icon name="cards" />} />}
            <MenuButton
              title={say("Score pad")}
              lead={<Icon name="pencil" />}
              href={`${clubPath(club.id)}/pad`}
            />
          </div>
          <Rest club={club} />
        </div>
      </div>
      {starting && <NewTable {...props} onClose={() => setStarting(false)} />}
    </Page>
  );
});
