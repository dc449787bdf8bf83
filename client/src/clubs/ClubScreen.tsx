import { useState } from "preact/hooks";
import type { ClubPage } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { joinPath, roomPath } from "../app/paths.ts";
import { dotted } from "../app/words.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Claims } from "./Claims.tsx";
import { DailyPanel } from "./DailyPanel.tsx";
import { type ClubProps, inClub } from "./InClub.tsx";
import { InviteButton } from "./Invite.tsx";
import { NewTable } from "./NewTable.tsx";
import { clubPath, CLUBS_PATH, managePath } from "./paths.ts";
import { RecordsPanel, StandingsPanel } from "./StandingsPanel.tsx";
import { clubInBrief, dateName, manageTitle, roomInWords, SOURCES, whoWon } from "./words.ts";

function Play(props: ClubProps) {
  const { id, open_rooms } = props.club;
  const [starting, setStarting] = useState(false);
  return (
    <>
      {open_rooms.map((room, place) => (
        <MenuButton
          key={room.id}
          kind={place ? "plain" : "main"}
          href={room.yours ? roomPath(room.is_pad ? "pad" : "table", room.id) : joinPath(room.invite)}
          {...roomInWords(room)}
        />
      ))}
      <div class="club-pair">
        <Button kind={open_rooms.length ? "plain" : "main"} onClick={() => setStarting(true)}>
          {say("Start a table")}
        </Button>
        <Button href={`${clubPath(id)}/pad`}>{say("Score pad")}</Button>
      </div>
      {starting && <NewTable {...props} onClose={() => setStarting(false)} />}
    </>
  );
}

function LatestGame({ club: { id, latest } }: { club: ClubPage }) {
  if (!latest) return null;
  const players = sayCount("{count} player", "{count} players", latest.scores.length);
  return (
    <section class="panel stack">
      <h2>{say("The last game")}</h2>
      <div>
        <p>{whoWon(latest)}</p>
        <p class="muted">{dotted(dateName(latest.day), SOURCES[latest.source], players)}</p>
      </div>
      <Button href={`${clubPath(id)}/games`}>{say("All the games")}</Button>
    </section>
  );
}

export default inClub(function ClubScreen(props) {
  const { club } = props;
  const manage = <Button kind="quiet" href={managePath(club.id)}>{manageTitle(club)}</Button>;
  return (
    <Page wide title={club.name} subtitle={<>{clubInBrief(club)}{manage}</>}>
      <div class="club-columns">
        <div class="stack">
          <Claims {...props} />
          <Play {...props} />
          <StandingsPanel club={club} />
          <InviteButton club={club} />
        </div>
        <div class="stack">
          <LatestGame club={club} />
          <DailyPanel club={club} />
          <RecordsPanel club={club} />
          <Button kind="quiet" href={CLUBS_PATH}>{say("All your clubs")}</Button>
        </div>
      </div>
    </Page>
  );
});
