import type { ComponentChildren } from "preact";
import type { RulesPreview } from "../api/types.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { score } from "../app/words.ts";
import { Suit } from "../cards/Suit.tsx";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import { GAME_NAMES, gameOf, type Topic, TOPIC_NAMES } from "./rules.ts";
import { PointsNote } from "./WorkedExample.tsx";
import "./RuleSheet.css";

/** What every table has in common, for a reader who has never played. */
const BASICS: Partial<Record<Topic, string>> = {
  hands: say("Aces are high. After each hand the deal passes to the left."),
  bidding: say("A bid is the exact number of tricks that you mean to take, and may be zero."),
  play: say(
    "The highest trump takes the trick, or failing that the highest card of the suit led. Whoever takes it leads next.",
  ),
};

function Hands({ sizes, trumps, doubled }: RulesPreview) {
  return (
    <ol class="rule-sheet-hands" aria-label={say("Cards in each hand")}>
      {sizes.map((cards, hand) => (
        <li key={hand}>
          <b>{cards}</b> {trumps[hand] !== "turned" && <TrumpMark suit={trumps[hand]} />}
          {doubled[hand] && <small>×2</small>}
        </li>
      ))}
    </ol>
  );
}

function Points({ points }: RulesPreview) {
  return (
    <table class="rule-sheet-points">
      <thead>
        <tr>
          <th scope="row">{say("Take")}</th>
          {points.map((_, taken) => <th key={taken} scope="col">{taken}</th>)}
        </tr>
      </thead>
      <tbody>
        {points.map((row, bid) => (
          <tr key={bid}>
            <th scope="row">{sayAs("a label, not a command", "Bid {bid}", { bid })}</th>
            {row.map((won, taken) => <td key={taken}>{taken === bid ? <b>{score(won)}</b> : score(won)}</td>)}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** All that a newcomer needs to play by these rules, on one page. */
export function RuleSheet(
  { name, players, preview }: { name: string; players: number; preview: RulesPreview },
) {
  const game = GAME_NAMES[gameOf(preview.rules.preset)];
  const figures: Partial<Record<Topic, ComponentChildren>> = {
    hands: <Hands {...preview} />,
    scoring: (
      <>
        <Points {...preview} />
        <PointsNote preview={preview} />
      </>
    ),
  };
  return (
    <article class="rule-sheet panel">
      <header>
        <div>{[..."SHCD"].map((suit) => <Suit key={suit} suit={suit} />)}</div>
        <h2 dir="auto">{name || say("How we play")}</h2>
        <p class="muted">
          {sayCount("{game} for {count} player", "{game} for {count} players", players, { game })}
        </p>
      </header>
      {preview.sentences.map(({ topic, text }) => (
        <section key={topic}>
          <h3>{TOPIC_NAMES[topic]}</h3>
          <div class="stack">
            <p>{text} {BASICS[topic]}</p>
            {figures[topic]}
          </div>
        </section>
      ))}
    </article>
  );
}
