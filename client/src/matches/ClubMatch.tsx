import { say } from "../app/messages.ts";
import { MenuButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { MatchRow } from "./MatchRow.tsx";
import { StartMatch } from "./OwnMatches.tsx";
import { useWeeklyMatch, USUAL_LEVEL } from "./useWeeklyMatch.ts";
import "./ClubMatch.css";

function Row({ club, keeper }: { club: string; keeper: boolean }) {
  const [weekly, setLevel] = useWeeklyMatch(club);
  if (!weekly) return null;
  const match = weekly.current ?? weekly.previous;
  if (match && (match.began || !match.closed)) return <MatchRow inClub match={match} />;
  if (!keeper) return <StartMatch />;
  return (
    <MenuButton
      lead={<Icon name="cards" />}
      title={say("Start a weekly match")}
      detail={say("The same cards for everyone, in their own time")}
      onClick={() => setLevel(USUAL_LEVEL)}
    />
  );
}

/** For a club's page. It is always one row, whose room is kept, so that nothing moves when it comes. */
export function ClubMatch(props: { club: string; keeper: boolean }) {
  return (
    <div class="club-match">
      <Row {...props} />
    </div>
  );
}

/** For under a club's match: the way to the one before, if the reader played it. */
export function PreviousMatch({ club, except }: { club: string; except: string }) {
  const previous = useWeeklyMatch(club)[0]?.previous;
  return previous?.began && previous.id !== except ? <MatchRow inClub match={previous} /> : null;
}
