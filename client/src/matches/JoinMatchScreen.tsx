import { useRoute } from "preact-iso";
import { useEffect } from "preact/hooks";
import { api } from "../api/client.ts";
import type { MatchSummary } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { requireName, useName } from "../ui/NameField.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, ProblemPage } from "../ui/Status.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { MatchName } from "./MatchName.tsx";
import { matchPath } from "./paths.ts";
import { Terms } from "./Terms.tsx";
import { joinMatch } from "./useMatch.ts";
import { matchTitle, someNames } from "./words.ts";

function Invitation({ match }: { match: MatchSummary }) {
  const navigate = useNavigate();
  const [name, setName] = useName();
  const [submit, error] = useSubmit(async () => navigate(await joinMatch(match, requireName(name)), true));
  const { finished, sizes } = match;
  const subtitle = dotted(
    sayCount("{count} hand", "{count} hands", sizes.length),
    finished.length > 0 &&
      sayCount("{names} has played", "{names} have played", finished.length, { names: someNames(finished) }),
  );
  return (
    <Page title={matchTitle(match)} subtitle={subtitle} hero={<Terms />}>
      <form class="stack" onSubmit={submit}>
        <MatchName value={name} error={error} onInput={setName} />
        <Button submit kind="main">{sayAs("deal a game", "Play")}</Button>
      </form>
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
  if (failure) {
    return (
      <ProblemPage title={say("A match")} message={failure.message} retry={retry}>
        <Button href="/recover">{say("I have a key")}</Button>
      </ProblemPage>
    );
  }
  return match && !isIn ? <Invitation match={match} /> : <Loading />;
}
