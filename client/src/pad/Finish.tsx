import { useReturn } from "../app/history.ts";
import { say, sayCount } from "../app/messages.ts";
import { padPath } from "../app/paths.ts";
import { dotted, inPoints, isolated, listed, outcome } from "../app/words.ts";
import { ClubOffer } from "../clubs/ClubOffer.tsx";
import { Confetti, Laurel } from "../sheet/Celebration.tsx";
import { sharedGame } from "../sheet/sharedGame.ts";
import { Standings } from "../sheet/Standings.tsx";
import { Button } from "../ui/Button.tsx";
import { ShareResult } from "../ui/ShareResult.tsx";
import { withId } from "./entries.ts";
import { LatestEntry } from "./LatestEntry.tsx";
import { PadRace, PadSheet } from "./PadSheet.tsx";
import type { Game } from "./game.ts";
import { usePad } from "./usePad.ts";

/** Whether the rules want a play-off that is not yet on the pad. */
const undecided = ({ rules, winners }: Game) => rules.playoff && winners.length > 1;

function Verdict() {
  const { game, isEarlier } = usePad();
  const { columns, winners, hands } = game;
  const names = columns.map(({ name }) => name);
  const best = columns[winners[0]].total;
  const playedOff = columns.some(({ rank, total }) => rank === 2 && total === best);
  const detail = dotted(
    inPoints(best),
    sayCount("{count} hand", "{count} hands", hands.length),
    playedOff && say("Won in a play-off"),
  );
  const level = listed(winners.map((column) => isolated(names[column])));
  return (
    <div class="pad-winner" role="status">
      {!undecided(game) && !isEarlier && (
        <>
          <Confetti />
          <Laurel />
        </>
      )}
      <h2>{undecided(game) ? say("{names} play off", { names: level }) : outcome(names, winners, null)}</h2>
      <p class="muted">{detail}</p>
    </div>
  );
}

function Places() {
  const { game } = usePad();
  const { columns, cells } = game;
  const places = columns.flatMap(({ name, rank, total }, seat) => {
    const played = cells.flatMap((line) => line[seat] ?? []).filter(({ bid }) => bid !== null);
    const made = played.filter(({ bid, taken }) => bid === taken).length;
    const detail = <span class="muted">{say("made {made} of {bids}", { made, bids: played.length })}</span>;
    return rank === null ? [] : [{ name, seat, rank, total, you: false, detail }];
  });
  return (
    <>
      <Standings places={places} />
      {!undecided(game) && (
        <ShareResult kind="outline" label={say("Share result")} result={sharedGame(places)} />
      )}
    </>
  );
}

function Playoff() {
  const { game, send } = usePad();
  return (
    <section class="pad-playoff panel stack">
      <div>
        <h2>{say("Who won the play-off?")}</h2>
        <p class="muted">{say("One-card hands, until someone wins")}</p>
      </div>
      <div class="pad-choices">
        {game.winners.map((column) => game.columns[column]).map(({ key, name }) => (
          <Button
            key={key}
            onClick={() => send(withId({ what: "wins-playoff", player: key }))}
          >
            <bdi>{name}</bdi>
          </Button>
        ))}
      </div>
    </section>
  );
}

function PlayAgain() {
  const { view, live, waiting, cutOff } = usePad();
  return (
    <Button
      kind="main"
      disabled={cutOff || waiting > 0}
      onClick={() => live.send("again", { game: view.game })}
    >
      {cutOff ? say("Play again needs the connection") : say("Play again")}
    </Button>
  );
}

function BackToLatest() {
  const { view } = usePad();
  const returnTo = useReturn();
  return (
    <Button kind="main" onClick={() => returnTo(padPath(view.id))}>{say("Back to game {game}", view)}</Button>
  );
}

/** It is kept away from the foot of the screen, where a second tap on Score hand would land. */
function WhatNext() {
  const { game, isEarlier } = usePad();
  if (undecided(game)) return <Playoff />;
  return isEarlier ? <BackToLatest /> : <PlayAgain />;
}

/** A game whose hands are all scored. An earlier one opens at its sheet, unless that is beside it already. */
export function Finish({ sheetBeside }: { sheetBeside: boolean }) {
  const { view, game, isEarlier } = usePad();
  return (
    <div class="pad-hand">
      <div class="pad-page stack" role="group" aria-label={say("Results")} tabIndex={0}>
        <Verdict />
        {view.keeper && <WhatNext />}
        {isEarlier && !sheetBeside ? <PadSheet /> : (
          <>
            <Places />
            <ClubOffer
              room={view.id}
              game={game.game}
              version={view.version}
              names={game.columns.map(({ name }) => name)}
              mayOffer={view.keeper}
            />
            <PadRace />
          </>
        )}
      </div>
      {view.keeper && <LatestEntry />}
    </div>
  );
}
