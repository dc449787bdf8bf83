import { api } from "../api/client.ts";
import type { ClubPage, SeasonPage } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { textColour } from "../cards/Face.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Section } from "../ui/Section.tsx";
import { ShareResult } from "../ui/ShareResult.tsx";
import { clubPath, playerPath, seasonPath } from "./paths.ts";
import { seasonTitle, sharedSeason, whatCounts } from "./seasons/words.ts";
import { looksIn, Who } from "./Who.tsx";
import { dateName } from "./words.ts";
import "./clubs.css";
import "./SeasonRace.css";

/** A longer race is cut to these, and the reader. */
const FIRST_SHOWN = 6;

export function ShareSeason({ club, page, label }: { club: ClubPage; page: SeasonPage; label?: string }) {
  return (
    <ShareResult
      kind="outline"
      label={label ?? say("Share the standings")}
      result={sharedSeason(club, page)}
      path={clubPath(club.id)}
    />
  );
}

function Bars({ club }: { club: ClubPage }) {
  const { standings } = club.season;
  const rows = standings.filter(({ player }, line) => line < FIRST_SHOWN || player === club.you);
  return (
    <ol class="season-race" aria-label={say("Standings")}>
      {rows.map((row) => {
        const looks = looksIn(club, row);
        return (
          <li key={row.player}>
            <a href={playerPath(club.id, row.player)}>
              <span class="muted">{row.place}</span>{" "}
              <Who looks={looks} called={row.player === club.you ? say("You") : row.name} />{" "}
              <i style={{ "--share": row.points / standings[0].points, color: textColour(looks) }} />
              <b>{row.points}</b>
            </a>
          </li>
        );
      })}
    </ol>
  );
}

/** The season that is running. */
export function SeasonRace({ club }: { club: ClubPage }) {
  const { season, standings } = club.season;
  const when = season.first > club.today
    ? say("Begins on {day}", { day: dateName(season.first) })
    : say("Ends on {day}", { day: dateName(season.last) });
  const more = (
    <Button kind="quiet" href={seasonPath(club.id, season.first)}>
      {say("Details")} <Icon name="onward" />
    </Button>
  );
  return (
    <div class="season">
      <Section title={seasonTitle(season)} action={more}>
        <p class="muted">{dotted(when, whatCounts(season))}</p>
        {standings.length
          ? (
            <>
              <Bars club={club} />
              <ShareSeason club={club} page={club.season} />
            </>
          )
          : <p class="panel">{say("Nobody has a point yet. The first game starts the race.")}</p>}
      </Section>
    </div>
  );
}

/** The same, for a screen that has only the club's id. */
export function SeasonOfClub({ id }: { id: string }) {
  const { data: club } = useAnswer(() => api.GET("/api/clubs/{id}", { params: { path: { id } } }), [id]);
  return club ? <SeasonRace club={club} /> : null;
}
