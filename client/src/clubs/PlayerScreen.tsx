import { useRoute } from "preact-iso";
import { api } from "../api/client.ts";
import type { ClubPage, ClubStanding, Rivalry } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say, sayAs } from "../app/messages.ts";
import { isolated, listed, score, share } from "../app/words.ts";
import { textColour } from "../cards/Face.tsx";
import { FigureRow } from "../ui/FigureRow.tsx";
import { Page } from "../ui/Page.tsx";
import { Spotlight } from "../ui/Spotlight.tsx";
import { MissingPage, Unanswered } from "../ui/Status.tsx";
import { inClub } from "./InClub.tsx";
import { backWithin, clubPath, historyPath } from "./paths.ts";
import { type Column, Ranking } from "./Ranking.tsx";
import { RatingChart } from "./RatingChart.tsx";
import { seasonName } from "./seasons/words.ts";
import { useFolded } from "./StandingsTable.tsx";
import { looksIn } from "./Who.tsx";

const RIVALRY: Column<Rivalry>[] = [
  { title: say("Ahead"), cell: ({ ahead }) => ahead, main: true },
  { title: say("Level"), cell: ({ level }) => level },
  { title: say("Behind"), cell: ({ behind }) => behind },
];

function Figures({ standing: { played, won, average, bids_made, hands } }: { standing: ClubStanding }) {
  const figures: [string, string | number][] = [
    [say("Played"), played],
    [say("Won"), won],
    [say("Average"), score(Math.round(average))],
  ];
  // Games that were brought in have no bids.
  if (hands) figures.push([say("Bids made"), share(bids_made, hands)]);
  return <FigureRow figures={figures} />;
}

function PlayerRecord({ club, standing }: { club: ClubPage; standing: ClubStanding }) {
  const { player, name, rating, provisional, played } = standing;
  const params = { path: { id: club.id, player } };
  const { current: data, failure, retry } = useAnswer(
    () => api.GET("/api/clubs/{id}/players/{player}", { params }),
    [played, rating],
  );
  const [rivals, unfold] = useFolded(club, data?.head_to_head ?? [], club.standings);
  if (!data) return <Unanswered failure={failure} retry={retry} />;
  return (
    <div class="club-columns">
      <div class="stack">
        <Figures standing={standing} />
        <section class="panel stack">
          <h2>{say("Rating {rating}", { rating: provisional ? say("{rating}?", { rating }) : rating })}</h2>
          {data.ratings.length > 1 && (
            <RatingChart points={data.ratings} colour={textColour(looksIn(club, standing))} />
          )}
          <p class="muted">
            {say(
              "Everyone starts at 1500. It rises when you finish ahead of people, and most if they are strong.",
            )}{" "}
            {provisional && say("A rating with a ? is provisional, until its player has played ten games.")}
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
        <Ranking club={club} label={say("Head to head")} rows={rivals} columns={RIVALRY} />
        {unfold}
      </section>
    </div>
  );
}

function titlesOf({ seasons }: ClubPage, number: number) {
  const won = seasons.filter(({ champions }) => champions.some(({ player }) => player === number));
  return won.map((season) => isolated(seasonName(season))).toReversed();
}

export default inClub(function PlayerScreen({ club }) {
  const number = Number(useRoute().params.player);
  const row = club.roster.find(({ player }) => player === number);
  if (!row) return <MissingPage />;
  const standing = club.standings.find(({ player }) => player === number);
  const titles = titlesOf(club, number);
  return (
    <Page
      wide
      title={row.name}
      subtitle={<bdi>{club.name}</bdi>}
      back={backWithin(club.id, historyPath(club.id), `${clubPath(club.id)}/seasons/`)}
      hero={titles.length > 0 && (
        <Spotlight crowned>
          <p>{say("Champion: {seasons}", { seasons: listed(titles) })}</p>
        </Spotlight>
      )}
    >
      {standing
        ? <PlayerRecord key={number} club={club} standing={standing} />
        : <p class="panel">{row.removed ? sayAs("in a club", "Removed") : say("No games yet.")}</p>}
    </Page>
  );
});
