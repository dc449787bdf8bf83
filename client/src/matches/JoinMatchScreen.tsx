import { useRoute } from "preact-iso";
import { useEffect } from "preact/hooks";
import { api } from "../api/client.ts";
import type { MatchSummary } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { Page } from "../ui/Page.tsx";
import { UnansweredPage } from "../ui/Status.tsx";
import { Welcome } from "../ui/Welcome.tsx";
import { JoinForm } from "./JoinForm.tsx";
import { matchPath } from "./paths.ts";
import { Terms } from "./Terms.tsx";
import { joinMatch } from "./useMatch.ts";
import { matchTitle, whoHasPlayed } from "./words.ts";

function Invitation({ match }: { match: MatchSummary }) {
  const navigate = useNavigate();
  const subtitle = dotted(sayCount("{count} hand", "{count} hands", match.sizes.length), whoHasPlayed(match));
  return (
    <Page
      title={matchTitle(match)}
      subtitle={subtitle}
      hero={
        <Welcome>
          <Terms />
        </Welcome>
      }
    >
      <JoinForm onName={async (name) => navigate(await joinMatch(match, name), true)} />
      <LanguageChoice />
      <Button kind="quiet" href="/recover">{say("I have a key")}</Button>
    </Page>
  );
}

/** Where a match's link leads. Opening it begins nothing. */
export default function JoinMatchScreen() {
  const navigate = useNavigate();
  const { invite } = useRoute().params;
  const ask = () => api.POST("/api/matches/knock", { body: { invite } });
  const { current: match, failure, retry } = useAnswer(ask, [invite]);
  const isIn = match?.began || match?.club;
  useEffect(() => {
    if (isIn) navigate(matchPath(match.id), true);
  }, [isIn]);
  if (match && !isIn) return <Invitation match={match} />;
  return (
    <UnansweredPage title={say("A match")} failure={failure} retry={retry}>
      <Button href="/recover">{say("I have a key")}</Button>
    </UnansweredPage>
  );
}
