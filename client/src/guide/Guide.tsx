import type { ComponentChildren } from "preact";
import { CardRow } from "../cards/CardRow.tsx";
import "./Guide.css";

function Topic({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="guide-topic stack">
      <h2>{title}</h2>
      {children}
    </section>
  );
}

/** The standard rules, for the rules page and for a look in mid-game. */
export function Guide() {
  return (
    <>
      <p class="guide-lead">
        Look at your cards and say how many tricks you will win. Then win <em>exactly</em>{" "}
        that many. One too many is as bad as one too few.
      </p>
      <Topic title="The deal">
        <p>
          Three to seven people play with one deck, aces high. A game is a run of hands: usually seven cards
          each, then six, down to one and back up to seven.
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
          <b>the hook</b>: the bids may not add up to the number of tricks. With five cards and bids of 2, 1
          and 1, the dealer can say anything but 1. So somebody always misses.
        </p>
      </Topic>
      <Topic title="Playing a trick">
        <p>
          The player on the dealer’s left leads any card, and the others add one each. You must{" "}
          <b>follow suit</b> if you can. If you can’t, play what you like.
        </p>
        <figure class="panel stack">
          <CardRow
            cards={[
              { card: "9C", caption: "Led" },
              { card: "KC", caption: "Wins", marked: true },
              { card: "AD", caption: "Off suit" },
              { card: "4C", caption: "Lower" },
            ]}
          />
          <figcaption class="muted">
            Hearts are trump, but nobody played one. The highest club wins.
          </figcaption>
        </figure>
        <figure class="panel stack">
          <CardRow
            cards={[
              { card: "QS", caption: "Led" },
              { card: "AS", caption: "Higher" },
              { card: "2H", caption: "Wins", marked: true },
              { card: "7S", caption: "Lower" },
            ]}
          />
          <figcaption class="muted">
            The third player had no spades. Even the lowest trump beats the ace.
          </figcaption>
        </figure>
        <p>Whoever wins a trick leads the next.</p>
      </Topic>
      <Topic title="Scoring">
        <p>
          Make your bid and you score{" "}
          <b>10 plus the bid</b>: 10 for a zero, 13 for a three. Miss it, high or low, and you score nothing.
        </p>
        <p>After the last hand the highest total wins. Players who finish level share their place.</p>
      </Topic>
    </>
  );
}
