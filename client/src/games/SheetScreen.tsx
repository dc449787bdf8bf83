import { useRoute } from "preact-iso";
import type { Sheet } from "../api/types.ts";
import { cameFrom } from "../app/history.ts";
import { say, sayCount } from "../app/messages.ts";
import { padPath, reportPath, reviewPath, tablePath } from "../app/paths.ts";
import { standing, yourSeat } from "../app/standing.ts";
import { gameTitle } from "../app/title.ts";
import { dotted } from "../app/words.ts";
import { matchPath } from "../matches/paths.ts";
import { RaceChart } from "../sheet/RaceChart.tsx";
import { reviewLinks } from "../sheet/reviews.ts";
import { ScoreSheet } from "../sheet/ScoreSheet.tsx";
import { SheetExport } from "../sheet/SheetExport.tsx";
import { useSheet } from "../sheet/useSheet.ts";
import { ChallengeButton } from "../table/Challenge.tsx";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { MissingPage, Unanswered } from "../ui/Status.tsx";
import "../sheet/print.css";

/** A sheet for more than this many takes a wide page. */
const FEW_PLAYERS = 6;

function FullSheet({ sheet }: { sheet: Sheet }) {
  const { id, game, kind, status, names, levels, lines } = sheet;
  const props = {
    names,
    levels,
    lines,
    starts: sheet.starting_scores,
    playedBy: sheet.played_by,
    you: yourSeat(sheet),
  };
  const company = sayCount("{title} for {count} player", "{title} for {count} players", names.length, {
    title: gameTitle,
  });
  return (
    <>
      <div>
        <h2>{standing(sheet)}</h2>
        <p class="muted">{dotted(company, sheet.ended_early && say("Ended early"))}</p>
      </div>
      <SheetExport id={id} game={game} printable>
        {kind === "pad" && (
          <Button href={padPath(id, { game })}>
            {status === "over" ? say("Correct this game") : say("Open the pad")}
          </Button>
        )}
        {sheet.match && <Button href={matchPath(sheet.match)}>{say("How the match stands")}</Button>}
        {sheet.own_hands.length > 0 && <Button href={reportPath(id, game)}>{say("Game report")}</Button>}
        {kind === "solo" && status === "over" && lines.length > 0 && <ChallengeButton id={id} game={game} />}
      </SheetExport>
      <ScoreSheet
        {...props}
        totals={sheet.totals}
        winners={sheet.winners}
        playedAt={sheet.played_at}
        link={reviewLinks(sheet, (hand) => reviewPath(id, game, hand))}
      />
      <RaceChart {...props} />
    </>
  );
}

function SheetPage({ id, game }: { id: string; game: number }) {
  const { data, failure, retry } = useSheet(id, game);
  const itsGame = [padPath(id), tablePath(id)].find((path) => cameFrom()?.startsWith(path));
  return (
    <Page
      title={say("Score sheet")}
      back={itsGame ?? "/you"}
      wide={data && data.names.length > FEW_PLAYERS}
    >
      {data && !failure ? <FullSheet sheet={data} /> : <Unanswered failure={failure} retry={retry} />}
    </Page>
  );
}

export default function SheetScreen() {
  const { id, game } = useRoute().params;
  return /^[1-9]\d{0,5}$/.test(game) ? <SheetPage id={id} game={Number(game)} /> : <MissingPage />;
}
