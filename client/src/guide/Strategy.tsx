import { Example, Terms, Topic } from "./parts.tsx";

const BIDDING = {
  "Start from your winners.":
    "Aces and top trumps usually come home, and so does a king with a small card beside it. " +
    "Trust them less at a big table, where someone is quicker to run out of a suit.",
  "Small trumps go in pairs.": "Two modest trumps tend to make one trick between them.",
  "Don’t be shy of zero.":
    "With low cards spread over the suits, it is ten of the easiest points you’ll get.",
  "Listen to the table.":
    "If the players before you have bid little, spare tricks will come your way, so add one. " +
    "If they have bid a lot, take one off.",
  "With a single card,":
    "say 1 for a good trump, or for an ace when the lead is yours. Against two or three, any trump is enough.",
};

const PLAYING = {
  "Then learn to duck.":
    "As soon as you have your tricks, your high cards are a danger. Drop each on a trick that is already lost.",
  "Watch who is still hungry.":
    "A player who needs tricks will take them off your hands. Once everyone is full, somebody gets stuck with one.",
  "Go after the leader.":
    "In the last few hands, making the leader miss can matter as much as making your own bid.",
};

export function Strategy() {
  return (
    <Topic title="Playing well">
      <Terms terms={BIDDING} />
      <Example
        cards={[
          { card: "KH", caption: "Likely", marked: true },
          { card: "AS", caption: "Likely", marked: true },
          { card: "8D", caption: "No" },
          { card: "3C", caption: "No" },
        ]}
      >
        Hearts are trump. A high trump and an ace make this a bid of 2.
      </Example>
      <Terms terms={PLAYING} />
      <Example
        cards={[
          { card: "KS", caption: "Led" },
          { card: "QS", caption: "Play", marked: true },
          { card: "3S", caption: "Keep" },
        ]}
      >
        You want no more tricks, and hold the queen and the 3. Either loses to the king, but only the 3 is
        safe to keep.
      </Example>
    </Topic>
  );
}
