import { signed } from "../app/words.ts";
import { Example, Topic } from "./parts.tsx";

export function Lead() {
  return (
    <p class="guide-lead">
      Look at your cards and say how many tricks you will win. Then win <em>exactly</em>{" "}
      that many. One too many is as bad as one too few.
    </p>
  );
}

export function PlainTrick() {
  return (
    <Example
      cards={[
        { card: "9C", caption: "Led" },
        { card: "KC", caption: "Wins", marked: true },
        { card: "AD", caption: "Off suit" },
        { card: "4C", caption: "Lower" },
      ]}
    >
      A trick is one card from each player. Clubs were led, so the highest club wins.
    </Example>
  );
}

function HookExample() {
  return (
    <figure class="guide-example panel stack">
      <ol class="guide-bids">
        {[0, 1, 2, 3, 4, 5].map((bid) => <li key={bid}>{bid === 1 ? <s title="Barred">{bid}</s> : bid}</li>)}
      </ol>
      <figcaption class="muted">
        Five cards each, and the others have bid 2, 1 and 1. The dealer can say anything but 1.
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
          {["You bid", "You take", "You score"].map((title) => <th key={title} scope="col">{title}</th>)}
        </tr>
      </thead>
      <tbody>
        {SCORED.map(([bid, taken, points]) => (
          <tr key={`${bid} ${taken}`}>
            <td>{bid}</td>
            <td>{taken}</td>
            <td class={points ? "guide-made" : undefined}>{signed(points)}</td>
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
      <Topic title="The deal">
        <p>
          Three to seven people play with one deck, aces high. A game is a run of hands: usually seven cards
          each, then six, down to one and back up to seven. The deal passes to the left each time.
        </p>
        <p>
          After each deal the next card is turned over. For that hand its suit is{" "}
          <b>trump</b>, and beats the other three.
        </p>
      </Topic>
      <Topic title="Bidding">
        <p>
          Starting on the dealer’s left, everyone bids the number of tricks they mean to take. Zero is a fine
          bid.
        </p>
        <p>
          The dealer goes last and is on{" "}
          <b>the hook</b>: the bids may not add up to the number of tricks. So somebody always misses.
        </p>
        <HookExample />
      </Topic>
      <Topic title="Playing a trick">
        <p>
          The player on the dealer’s left leads any card, and the others add one each. You must{" "}
          <b>follow suit</b> if you can. If you can’t, play what you like.
        </p>
        <PlainTrick />
        <Example
          cards={[
            { card: "QS", caption: "Led" },
            { card: "AS", caption: "Higher" },
            { card: "2H", caption: "Wins", marked: true },
            { card: "7S", caption: "Lower" },
          ]}
        >
          Hearts are trump, and the third player had no spades. Even the lowest trump beats the ace.
        </Example>
        <p>Whoever wins a trick leads the next.</p>
      </Topic>
      <Topic title="Scoring">
        <p>
          Make your bid and you score <b>10 plus the bid</b>. Miss it, high or low, and you score nothing.
        </p>
        <ScoringExample />
        <p>After the last hand the highest total wins.</p>
      </Topic>
    </>
  );
}
