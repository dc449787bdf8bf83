import { api } from "../api/client.ts";
import type { MatchSummary } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { hasNewAnswer } from "../app/challengeAnswers.ts";
import { say } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { Tile } from "../ui/Tile.tsx";
import { matchPath } from "./paths.ts";
import { isFinished, matchTitle, ownProgress, whenItEnds, whoIsAwaited } from "./words.ts";
import "./MatchTiles.css";

const MOST_TILES = 2;
/** A match with no end stops asking to be played after this long. It stays under Together. */
const FORTNIGHT = 14 * 86_400;

function calls(match: MatchSummary): boolean {
  const isLive = match.club ? !match.closed : Date.now() / 1000 - match.started_at < FORTNIGHT;
  return hasNewAnswer(match) || isLive && (!isFinished(match) || match.waiting_for.length > 0);
}

const onlyWaits = (match: MatchSummary) => isFinished(match) && !hasNewAnswer(match);

function news(match: MatchSummary): { detail: string; badge?: string } {
  if (hasNewAnswer(match)) return { detail: ownProgress(match), badge: say("New result") };
  if (isFinished(match)) return { detail: whoIsAwaited(match) || ownProgress(match) };
  const detail = dotted(whenItEnds(match), whoIsAwaited(match)) || ownProgress(match);
  return { detail, badge: say("Your turn") };
}

/** For Play: the matches that wait for the reader, and then those that wait for others. */
export function MatchTiles() {
  const matches = useAnswer(() => api.GET("/api/matches")).data?.matches.filter(calls) ?? [];
  matches.sort((one, other) => Number(onlyWaits(one)) - Number(onlyWaits(other)));
  return (
    <>
      {matches.slice(0, MOST_TILES).map((match) => (
        <Tile
          key={match.id}
          href={matchPath(match.id)}
          title={match.club ? say("Weekly match") : matchTitle(match)}
          {...news(match)}
        >
          <span class="match-tile-count">
            {match.hands_played}
            <span>/{match.sizes.length}</span>
          </span>
        </Tile>
      ))}
    </>
  );
}
