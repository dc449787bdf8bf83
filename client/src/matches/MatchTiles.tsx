import { api } from "../api/client.ts";
import type { MatchSummary } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { Tile } from "../ui/Tile.tsx";
import { hasNewAnswer } from "./answers.ts";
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
          detail={!hasNewAnswer(match) &&
              dotted(!isFinished(match) && whenItEnds(match), whoIsAwaited(match)) || ownProgress(match)}
          badge={hasNewAnswer(match) ? say("New result") : isFinished(match) ? undefined : say("Your turn")}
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
