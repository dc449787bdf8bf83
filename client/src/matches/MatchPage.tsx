import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { MatchResults } from "../api/types.ts";
import { Refusal } from "../api/client.ts";
import { hasServer } from "../app/address.ts";
import { noteAnswersSeen } from "../app/challengeAnswers.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { reportPath } from "../app/paths.ts";
import { dotted, isolated, score } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Reach } from "../ui/Reach.tsx";
import { Section } from "../ui/Section.tsx";
import { ShareLink } from "../ui/Share.tsx";
import { ShareResult } from "../ui/ShareResult.tsx";
import { Spotlight } from "../ui/Spotlight.tsx";
import { UnansweredPage } from "../ui/Status.tsx";
import { Differences, SendOn } from "./ChallengeParts.tsx";
import { PreviousMatch } from "./ClubMatch.tsx";
import { Grid } from "./Grid.tsx";
import { Opponents } from "./Opponents.tsx";
import { matchLinkPath, playsPath } from "./paths.ts";
import { headline, leadersOf, widestSplit } from "./standing.ts";
import { Terms } from "./Terms.tsx";
import { joinMatch, useMatch } from "./useMatch.ts";
import { isFinished, matchTitle, whenItEnds, whoIsAwaited } from "./words.ts";

function subtitle({ club, sizes }: MatchResults): string {
  return dotted(
    club && isolated(club.name),
    sayCount("The same hand for everyone", "The same {count} hands for everyone", sizes.length),
  );
}

function Standing({ match }: { match: MatchResults }) {
  const [leader, ...level] = leadersOf(match);
  const { hands_played: played, sizes } = match;
  const soFar = played > 0 && !isFinished(match) &&
    say("After hand {hand} of {hands}", { hand: played, hands: sizes.length });
  const face = leader && !level.length && (
    <Face seat={leader.number - 1} name={leader.name} face={leader.face} />
  );
  return (
    <Spotlight face={face}>
      <h2>{headline(match)}</h2>
      <p class="muted">{dotted(soFar, whoIsAwaited(match), whenItEnds(match))}</p>
    </Spotlight>
  );
}

function Split({ match }: { match: MatchResults }) {
  const split = widestSplit(match);
  return split && (
    <MenuButton
      href={playsPath(match.id, split.hand, split.rival.attempt)}
      title={say("The hand that split you")}
      detail={split.words}
      note={say("Compare")}
    />
  );
}

const ownName = ({ challenge }: MatchResults) =>
  challenge ? say("{name}’s challenge", { name: isolated(challenge.by) }) : say("A match");

function ShareResults({ match }: { match: MatchResults }) {
  const placed = match.results.filter(({ place }) => place);
  const hasPar = match.par.points.length === match.sizes.length;
  const result = {
    title: match.club ? dotted(match.club.name, say("Weekly match")) : ownName(match),
    subtitle: subtitle({ ...match, club: null }),
    rows: placed.map(({ place, name, total }) => ({ place: place!, name, value: score(total) })),
    note: dotted(hasPar && say("Par {points}", { points: score(match.par.total) }), whoIsAwaited(match)),
  };
  const path = hasServer && !match.closed && !match.challenge ? matchLinkPath(match.invite) : undefined;
  return <ShareResult label={say("Share the results")} kind="outline" result={result} path={path} />;
}

function PlayButton({ match }: { match: MatchResults }) {
  const navigate = useNavigate();
  return (
    <Button kind="main" onClick={async () => navigate(await joinMatch(match))}>
      {match.began ? say("Continue") : sayAs("deal a game", "Play")}
    </Button>
  );
}

interface Props {
  id: string;
  /** What a club has to add, and its page's address. */
  forClub: (id: string) => { below: ComponentChildren; path: string };
}

/** A match: how it stands, as far as the reader has played, and the way to their table. */
export function MatchPage({ id, forClub }: Props) {
  const { data: match, failure, retry } = useMatch(id);
  useEffect(() => match && noteAnswersSeen(match), [match]);
  if (!match || failure instanceof Refusal) {
    return <UnansweredPage title={say("A match")} failure={failure} retry={retry} />;
  }
  const club = match.club && forClub(match.club.id);
  const mayPlay = !isFinished(match) && (match.began || !match.closed);
  return (
    <Page
      tab="together"
      back={club?.path}
      title={matchTitle(match)}
      subtitle={subtitle(match)}
      hero={<Standing match={match} />}
      footer={mayPlay && <PlayButton match={match} />}
    >
      {match.hands_played > 0 && <Grid match={match} />}
      {match.hands_played === 0 && (mayPlay ? <Terms /> : <p>{say("This match has ended.")}</p>)}
      {match.challenge && <Differences challenge={match.challenge} />}
      <Split match={match} />
      {match.challenge && isFinished(match) && <SendOn id={id} challenge={match.challenge} />}
      {isFinished(match) && leadersOf(match).length > 0 && <ShareResults match={match} />}
      {club?.below}
      {hasServer && !club && !match.challenge && (
        <Section title={say("Invite someone")}>
          <ShareLink path={matchLinkPath(match.invite)} />
          <Reach />
        </Section>
      )}
      {isFinished(match) && match.table && (
        <MenuButton href={reportPath(match.table, 1)} title={say("How you played")} note={say("Report")} />
      )}
      <Opponents {...match} />
      {match.club && <PreviousMatch club={match.club.id} except={id} />}
    </Page>
  );
}
