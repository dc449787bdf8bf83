import type { TableView } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted, howItWent, isolated, signed } from "../app/words.ts";
import { LastTrick } from "../board/LastTrick.tsx";
import { Summary } from "../board/Summary.tsx";
import { useScene } from "../board/useScene.ts";
import { HandResults } from "../table/HandSummary.tsx";
import { type LiveProps, LiveTable } from "../table/LiveTable.tsx";
import { ReviewLink } from "../table/ReviewLink.tsx";
import { Button, MenuButton } from "../ui/Button.tsx";
import { matchPath } from "./paths.ts";
import { parRow } from "./standing.ts";
import { useMatch } from "./useMatch.ts";
import "./MatchTable.css";

const MOST_OTHERS = 3;

/** How the others did in the hand just finished. It keeps its room while it waits for them. */
function SameCards({ view: { match: id, hand_number } }: { view: TableView }) {
  const match = useMatch(id!, hand_number).current;
  const at = hand_number - 1;
  const others = match?.results.filter(({ own, points }) => !own && at < points.length) ?? [];
  const rows = match ? [...others.slice(0, MOST_OTHERS), parRow(match)] : [];
  const scores = rows.map(({ name, points }) =>
    at < points.length && `${isolated(name)} ${signed(points[at])}`
  );
  return (
    <MenuButton
      href={matchPath(id!)}
      title={say("With the same cards")}
      detail={dotted(...scores) || "…"}
    />
  );
}

/** The computers are not the rivals here, so the last hand ends as any other, and leads to the results. */
function AfterHand({ live: { send } }: Pick<LiveProps, "live">) {
  const { view } = useScene();
  const { turn, bids, taken, hand_count, hand_number } = view;
  const [seat, left] = [view.seat!, hand_count - hand_number];
  const results = <Button kind="main" href={matchPath(view.match!)}>{say("See how you compare")}</Button>;
  if (view.ended_early) {
    return (
      <Summary title={say("Ended early")} actions={results}>
        <p>{say("You began this match twice, and your other go is the one that counts.")}</p>
      </Summary>
    );
  }
  return (
    <Summary
      title={howItWent(bids[seat]!, taken[seat])}
      detail={left ? sayCount("{count} hand to go", "{count} hands to go", left) : say("The last hand")}
      actions={
        <>
          {left
            ? <Button kind="main" onClick={() => send("next", { turn })}>{say("Next hand")}</Button>
            : results}
          <ReviewLink />
          <LastTrick />
        </>
      }
    >
      <div class="match-same-cards stack">
        <SameCards view={view} />
      </div>
      <HandResults view={view} />
    </Summary>
  );
}

export function MatchTable(props: LiveProps) {
  const menu = <MenuButton href={matchPath(props.view.match!)} title={say("How the match stands")} />;
  return <LiveTable {...props} menu={menu} summary={<AfterHand live={props.live} />} />;
}
