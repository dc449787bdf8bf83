import type { MatchSummary } from "../api/types.ts";
import { locale } from "../app/language.ts";
import { dotted, isolated } from "../app/words.ts";
import { MenuButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { matchPath } from "./paths.ts";
import { isFinished, matchTitle, ownProgress, whenItEnds, whoIsAwaited } from "./words.ts";

const dayOf = (seconds: number) =>
  new Date(seconds * 1000).toLocaleDateString(locale, { day: "numeric", month: "short" });

/** A match in a list. On a club's page it is gold while it waits for the reader, and then says whom it awaits. */
export function MatchRow({ match, inClub }: { match: MatchSummary; inClub?: boolean }) {
  const detail = dotted(
    !inClub && match.club && isolated(match.club.name),
    (inClub && isFinished(match) && whoIsAwaited(match)) || ownProgress(match),
    match.club && !match.closed ? whenItEnds(match) : dayOf(match.started_at),
  );
  return (
    <MenuButton
      kind={inClub && !match.closed && !isFinished(match) ? "calling" : undefined}
      href={matchPath(match.id)}
      lead={<Icon name="cards" />}
      title={matchTitle(match)}
      detail={detail}
    />
  );
}
