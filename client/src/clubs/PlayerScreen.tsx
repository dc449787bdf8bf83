import { useRoute } from "preact-iso";
import { api } from "../api/client.ts";
import type { ClubPage, ClubStanding, Rivalry } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { isolated, share } from "../app/words.ts";
import { textColour } from "../cards/Face.tsx";
import { FigureRow } from "../ui/FigureRow.tsx";
import { Page } from "../ui/Page.tsx";
import { MissingPage, Unanswered } from "../ui/Status.tsx";
import { inClub } from "./InClub.tsx";
import { clubPath } from "./paths.ts";
import { periodOf, PeriodSelect } from "./period.tsx";
import { type Column, Ranking } from "./Ranking.tsx";
import { RatingChart } from "./RatingChart.tsx";
import { PROVISIONAL, ratingOf } from "./StandingsPanel.tsx";
import { looksIn } from "./Who.tsx";

const RIVALRY: Column<Rivalry>[] = [
  { title: say("Ahead"), cell: ({ ahead }) => ahead, main: true },
  { title: say("Level"), cell: ({ level }) => level },
  { title: say("Behind"), cell: ({ behind }) => behind },
];

function Figures({ standing: { played, won, bids_made, hands } }: { standing: ClubStanding }) {
  return (
    <FigureRow
      figures={[[say("Played"), played], [say("Won"), won], [say("Bids made"), share(bids_made, hands)]]}
    />
  );
}

function PlayerRecord({ club, standing }: { club: ClubPage; standing: ClubStanding }) {
  const { player, name, provisional, played } = standing;
  const { year } = periodOf(club);
  const params = { path: { id: club.id, player }, query: { year: year ?? undefined } };
  const { current: data, failure, retry } = useAnswer(
    () => api.GET("/api/clubs/{id}/players/{player}", { params }),
    [year, played, standing.rating],
  );
  if (!data) return <Unanswered failure={failure} retry={retry} />;
  return (
    <div class="club-columns">
      <div class="stack">
        <Figures standing={standing} />
        <section class="panel stack">
          <h2>{say("Rating {rating}", { rating: ratingOf(standing) })}</h2>
          {data.ratings.length > 1 && (
            <RatingChart points={data.ratings} colour={textColour(looksIn(club, standing))} />
          )}
          <p class="muted">
            {say(
              "Everyone starts at 1500. It rises when you finish ahead of people, and most if they are strong.",
            )} {provisional && PROVISIONAL}
          </p>
        </section>
      </div>
      <section class="panel stack">
        <h2>{say("Head to head")}</h2>
        <p class="muted">
          {player === club.you
            ? say("How often you finished ahead of each player, and behind them.")
            : say("How often {name} finished ahead of each player, and behind them.", {
              name: isolated(name),
            })}
        </p>
        <Ranking club={club} label={say("Head to head")} rows={data.head_to_head} columns={RIVALRY} />
      </section>
    </div>
  );
}

export default inClub(function PlayerScreen({ club }) {
  const number = Number(useRoute().params.player);
  const name = club.roster.find(({ player }) => player === number)?.name;
  if (!name) return <MissingPage />;
  const { year, standings } = periodOf(club);
  const standing = standings.find(({ player }) => player === number);
  return (
    <Page wide title={name} back={clubPath(club.id)}>
      <div class="club-heading row">
        <bdi class="muted">{club.name}</bdi>
        <PeriodSelect club={club} />
      </div>
      {standing
        ? <PlayerRecord key={number} club={club} standing={standing} />
        : <p class="panel">{year ? say("No games in {year}.", { year }) : say("No games yet.")}</p>}
    </Page>
  );
});
