import { say, sayAs, sayWith } from "../app/messages.ts";
import { signed } from "../app/words.ts";
import { Example, Topic } from "./parts.tsx";

export function Lead() {
  return (
    <p class="guide-lead">
      {sayWith(
        "Look at your cards and say how many tricks you will win. Then win {exactly} that many. One too many is as bad as one too few.",
        { exactly: <em>{say("exactly")}</em> },
      )}
    </p>
  );
}

export function PlainTrick() {
  return (
    <Example
      cards={[
        { card: "9C", caption: say("Led") },
        { card: "KC", caption: say("Wins"), marked: true },
        { card: "AD", caption: say("Off suit") },
        { card: "4C", caption: say("Lower") },
      ]}
    >
      {say("A trick is one card from each player. Clubs were led, so the highest club wins.")}
    </Example>
  );
}

function HookExample() {
  return (
    <figure class="guide-example panel stack">
      <ol class="guide-bids">
        {[0, 1, 2, 3, 4, 5].map((bid) => (
          <li key={bid}>{bid === 1 ? <s title={say("Barred")}>{bid}</s> : bid}</li>
        ))}
      </ol>
      <figcaption class="muted">
        {say("Five cards each, and the others have bid 2, 1 and 1. The dealer can say anything but 1.")}
      </figcaption>
    </figure>
  );
}

const SCORED = [[3, 3, 13], [0, 0, 10], [2, 1, 0], [2, 3, 0]];

function ScoringExample() {
  return (
    <table class="guide-scores panel">
      <thead>
        <tr>
          {[say("You bid"), say("You take"), say("You score")].map((title) => (
            <th key={title} scope="col">{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {SCORED.map(([bid, taken, points]) => (
          <tr key={`${bid} ${taken}`}>
            <td>{bid}</td>
            <td>{taken}</td>
            <td class={points ? "good" : undefined}>{signed(points)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The standard rules, for the rules page and for a look in mid-game. */
export function Guide() {
  return (
    <>
      <Lead />
      <Topic title={say("The deal")}>
        <p>
          {say(
            "Two to ten people play with one deck, aces high. A game is a run of hands: usually seven cards each, then six, down to one and back up to seven. The deal passes to the left each time.",
          )}
        </p>
        <p>
          {sayWith(
            "After each deal the next card is turned over. For that hand its suit is {trump}, and beats the other three.",
            { trump: <b>{sayAs("in the guide", "trump")}</b> },
          )}
        </p>
      </Topic>
      <Topic title={say("Bidding")}>
        <p>
          {say(
            "Starting on the dealer’s left, everyone bids the number of tricks they mean to take. Zero is a fine bid.",
          )}
        </p>
        <p>
          {sayWith(
            "The dealer goes last and is on {theHook}: the bids may not add up to the number of tricks. So somebody always misses.",
            { theHook: <b>{say("the hook")}</b> },
          )}
        </p>
        <HookExample />
      </Topic>
      <Topic title={say("Playing a trick")}>
        <p>
          {sayWith(
            "The player on the dealer’s left leads any card, and the others add one each. You must {followSuit} if you can. If you can’t, play what you like.",
            { followSuit: <b>{say("follow suit")}</b> },
          )}
        </p>
        <PlainTrick />
        <Example
          cards={[
            { card: "QS", caption: say("Led") },
            { card: "AS", caption: say("Higher") },
            { card: "2H", caption: say("Wins"), marked: true },
            { card: "7S", caption: say("Lower") },
          ]}
        >
          {say("Hearts are trump, and the third player had no spades. Even the lowest trump beats the ace.")}
        </Example>
        <p>{say("Whoever wins a trick leads the next.")}</p>
      </Topic>
      <Topic title={say("Scoring")}>
        <p>
          {sayWith("Make your bid and you score {points}. Miss it, high or low, and you score nothing.", {
            points: <b>{say("10 plus the bid")}</b>,
          })}
        </p>
        <ScoringExample />
        <p>{say("After the last hand the highest total wins.")}</p>
      </Topic>
    </>
  );
}
