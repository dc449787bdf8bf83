import { useState } from "preact/hooks";
import type { ClubPage, OpenRoom, SeasonPage } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { ClubMatch } from "../matches/ClubMatch.tsx";
import { Confetti } from "../sheet/Celebration.tsx";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Icon, type IconName } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Claims } from "./Claims.tsx";
import { DailyBoard } from "./DailyBoard.tsx";
import { type ClubProps, inClub } from "./InClub.tsx";
import { InviteButton } from "./Invite.tsx";
import { Leader } from "./Leader.tsx";
import { NewTable } from "./NewTable.tsx";
import { clubPath, CLUBS_PATH, historyPath, managePath, openRoomPath } from "./paths.ts";
import { SeasonRace, ShareSeason } from "./SeasonRace.tsx";
import { Champion } from "./seasons/Champion.tsx";
import { useCelebration } from "./seasons/useCelebration.ts";
import { seasonTitle } from "./seasons/words.ts";
import { AllTime } from "./StandingsTable.tsx";
import { clubInBrief, manageTitle, roomInWords } from "./words.ts";

function RoomButton({ room, kind }: { room: OpenRoom; kind: "main" | "calling" }) {
  return <MenuButton kind={kind} href={openRoomPath(room)} {...roomInWords(room)} />;
}

function Daily({ club }: { club: ClubPage }) {
  const [open, setOpen] = useState(false);
  const title = say("Today’s Daily");
  return (
    <>
      <MenuButton title={title} lead={<Icon name="target" />} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={title} onClose={() => setOpen(false)}>
          <DailyBoard club={club} />
        </Dialog>
      )}
    </>
  );
}

function Standings({ club, ended }: { club: ClubPage; ended: SeasonPage | null }) {
  const [first] = club.season.standings;
  return (
    <div class="stack club-sections">
      {ended && <ShareSeason club={club} page={ended} label={say("Share the news")} />}
      <SeasonRace club={club} />
      {!first && club.standings.length > 0 && <AllTime club={club} />}
    </div>
  );
}

function Rest(props: ClubProps) {
  const { club } = props;
  const row = (title: string, icon: IconName, href: string) => (
    <MenuButton title={title} lead={<Icon name={icon} />} href={href} />
  );
  return (
    <div class="menu">
      {club.games > 0 && row(say("Champions and records"), "crown", historyPath(club.id))}
      {club.latest && row(say("All the games"), "book", `${clubPath(club.id)}/games`)}
      {!club.games && club.keeper && row(say("Bring in old results"), "book", `${clubPath(club.id)}/imports`)}
      <InviteButton {...props} lead={<Icon name="people" />} />
      {row(manageTitle(club), "key", managePath(club.id))}
    </div>
  );
}

export default inClub(function ClubScreen(props) {
  const { club } = props;
  const [starting, setStarting] = useState(false);
  const ended = useCelebration(props);
  const [firstRoom, ...otherRooms] = club.open_rooms;
  const start = { title: say("Start a table"), onClick: () => setStarting(true) };
  return (
    <Page
      wide={club.games > 0}
      tab="together"
      back={CLUBS_PATH}
      title={club.name}
      subtitle={clubInBrief(club)}
      hero={ended
        ? <Champion club={club} page={ended} above={seasonTitle(ended.season)} />
        : <Leader club={club} />}
      footer={firstRoom
        ? <RoomButton room={firstRoom} kind="main" />
        : <Button kind="main" onClick={start.onClick}>{start.title}</Button>}
    >
      {ended && <Confetti />}
      <Claims {...props} />
      {otherRooms.map((room) => <RoomButton key={room.id} room={room} kind="calling" />)}
      <ClubMatch club={club.id} keeper={club.keeper} />
      <div class={club.games ? "club-columns club-sections" : undefined}>
        {club.games > 0 && <Standings club={club} ended={ended} />}
        <div class="stack">
          <div class="menu">
            {firstRoom && <MenuButton {...start} lead={<Icon name="cards" />} />}
            <MenuButton
              title={say("Score pad")}
              lead={<Icon name="pencil" />}
              href={`${clubPath(club.id)}/pad`}
            />
            <Daily club={club} />
          </div>
          <Rest {...props} />
        </div>
      </div>
      {starting && <NewTable {...props} onClose={() => setStarting(false)} />}
    </Page>
  );
});
