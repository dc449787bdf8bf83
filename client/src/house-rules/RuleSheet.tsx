import type { ComponentChildren } from "preact";
import type { RuleSentence, RulesPreview } from "../api/types.ts";
import { gameTitle } from "../app/title.ts";
import { score } from "../app/words.ts";
import { Suit } from "../cards/Suit.tsx";
import { TrumpMark } from "../cards/TrumpMark.tsx";
import "./RuleSheet.css";

/** Each topic's heading, and what every table has in common, to go with this table's own sentence. */
const TOPICS: Record<RuleSentence["topic"], [string, string?]> = {
  hands: ["The deal", "Use 52 cards, aces high. After each hand the deal passes to the left."],
  trump: ["Trump"],
  bidding: ["Bidding", "A bid is the exact number of tricks that you mean to take, and may be zero."],
  play: [
    "Play",
    "The player on the dealer’s left leads. The highest trump takes the trick, or failing that " +
    "the highest card of the suit led. Whoever takes it leads next.",
  ],
  scoring: ["Scoring"],
  winning: ["Winning"],
};

function Hands({ sizes, trumps }: RulesPreview) {
  return (
    <ol class="rule-sheet-hands" aria-label="Cards in each hand">
      {sizes.map((cards, hand) => (
        <li key={hand}>
          <b>{cards}</b> {trumps[hand] !== "turned" && <TrumpMark suit={trumps[hand]} />}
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
          <th scope="row">Take</th>
          {points.map((_, taken) => <th key={taken} scope="col">{taken}</th>)}
        </tr>
      </thead>
      <tbody>
        {points.map((row, bid) => (
          <tr key={bid}>
            <th scope="row">Bid {bid}</th>
            {row.map((won, taken) => <td key={taken}>{taken === bid ? <b>{won}</b> : score(won)}</td>)}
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
  const figures: Partial<Record<RuleSentence["topic"], ComponentChildren>> = {
    hands: <Hands {...preview} />,
    scoring: <Points {...preview} />,
  };
  return (
    <article class="rule-sheet panel">
      <header>
        <div>{[..."SHCD"].map((suit) => <Suit key={suit} suit={suit} />)}</div>
        <h2 dir="auto">{name || "How we play"}</h2>
        <p class="muted">{gameTitle} for {players} players</p>
      </header>
      {preview.sentences.map(({ topic, text }) => (
        <section key={topic}>
          <h3>{TOPICS[topic][0]}</h3>
          <div class="stack">
            <p>{text} {TOPICS[topic][1]}</p>
            {figures[topic]}
          </div>
        </section>
      ))}
    </article>
  );
}
