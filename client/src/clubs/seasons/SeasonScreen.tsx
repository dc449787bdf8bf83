import { useRoute } from "preact-iso";
import { api } from "../../api/client.ts";
import { useAnswer } from "../../api/useAnswer.ts";
import { useNavigate } from "../../app/history.ts";
import { say } from "../../app/messages.ts";
import { useUnfinished } from "../../app/useUnfinished.ts";
import { dotted, isolated } from "../../app/words.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { MissingPage, UnansweredPage } from "../../ui/Status.tsx";
import { inClub } from "../InClub.tsx";
import { backWithin, historyPath, seasonPath } from "../paths.ts";
import { Records } from "../Records.tsx";
import { ShareSeason } from "../SeasonRace.tsx";
import { StandingsTable } from "../StandingsTable.tsx";
import { Champion } from "./Champion.tsx";
import { SeasonForm } from "./SeasonForm.tsx";
import { seasonDates, seasonTitle, whatCounts } from "./words.ts";

export default inClub(function SeasonScreen(props) {
  const { club } = props;
  const { day } = useRoute().params;
  const navigate = useNavigate();
  const [changing, setChanging] = useUnfinished("changing-season", false);
  const params = { path: { id: club.id, day } };
  const { data: page, failure, retry } = useAnswer(
    () => api.GET("/api/clubs/{id}/seasons/{day}", { params }),
    [day, club.seasons, club.standings],
  );
  if (!Date.parse(day)) return <MissingPage />;
  if (!page) return <UnansweredPage title={club.name} failure={failure} retry={retry} />;
  const { season, standings, records } = page;
  return (
    <Page
      title={seasonTitle(season)}
      subtitle={dotted(isolated(club.name), seasonDates(season))}
      back={backWithin(club.id, historyPath(club.id))}
      hero={season.champions.length > 0 && <Champion club={club} page={page} />}
    >
      <section class="club-standings panel stack">
        {standings.length ? <StandingsTable club={club} rows={standings} /> : <p>{say("No games yet.")}</p>}
        <p class="muted">
          {say(
            "A game earns a point for playing, and one for each person you beat or tie with. Wins break ties.",
          )}
        </p>
        {season.best && <p class="muted">{whatCounts(season)}</p>}
      </section>
      {standings.length > 0 && <ShareSeason club={club} page={page} />}
      <Records records={records} />
      {club.keeper && <Button onClick={() => setChanging(true)}>{say("Change this season")}</Button>}
      {changing && (
        <SeasonForm
          {...props}
          season={season}
          onSaved={(first) => first === day || navigate(seasonPath(club.id, first), true)}
          onClose={() => setChanging(false)}
        />
      )}
    </Page>
  );
});
