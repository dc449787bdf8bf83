/** Changes to the hands still to come. */

import { useState } from "preact/hooks";
import { say, sayCount } from "../app/messages.ts";
import { range } from "../app/range.ts";
import { dotted } from "../app/words.ts";
import { Select } from "../ui/Select.tsx";
import { ChangeForm, type ChangeProps } from "./ChangeForm.tsx";
import { firstUnbegun } from "./game.ts";
import { usePad } from "./usePad.ts";
import { cardCount } from "./words.ts";

function CardsChoice({ cards, onChange }: { cards: number; onChange: (cards: number) => void }) {
  const { decks_by_cards } = usePad().game;
  const options = decks_by_cards.map((decks, place) => ({
    value: place + 1,
    label: dotted(
      cardCount(place + 1),
      decks > 1 && sayCount("needs {count} deck", "needs {count} decks", decks),
    ),
  }));
  return <Select label={say("Cards each")} options={options} value={cards} onChange={onChange} />;
}

export function Adding({ onDone }: ChangeProps) {
  const { game } = usePad();
  const end = game.hands.length + 1;
  const [hand, setHand] = useState(end);
  const [cards, setCards] = useState(game.hands.at(-1)!.cards);
  const places = range(firstUnbegun(game), end).map((hand) => ({
    value: hand,
    label: hand === end
      ? say("At the end")
      : dotted(say("Before hand {hand}", { hand }), cardCount(game.hands[hand - 1].cards)),
  }));
  return (
    <ChangeForm
      action={say("Add hand {hand}", { hand })}
      entry={{ what: "adds-hand", hand, cards }}
      onDone={onDone}
    >
      <Select label={say("Where")} options={places} value={hand} onChange={setHand} />
      <CardsChoice cards={cards} onChange={setCards} />
    </ChangeForm>
  );
}

export function Resizing({ onDone }: ChangeProps) {
  const { hands } = usePad().game;
  const toCome = hands.filter(({ result }) => !result);
  const [hand, setHand] = useState(toCome[0].number);
  const [chosen, setCards] = useState<number>();
  const cards = chosen ?? hands[hand - 1].cards;
  const options = toCome.map(({ number: hand, cards }) => ({
    value: hand,
    label: dotted(say("Hand {hand}", { hand }), cardCount(cards)),
  }));
  const action = sayCount("Deal {count} card in hand {hand}", "Deal {count} cards in hand {hand}", cards, {
    hand,
  });
  return (
    <ChangeForm action={action} entry={{ what: "resizes", hand, cards }} onDone={onDone}>
      <Select label={say("Which hand")} options={options} value={hand} onChange={setHand} />
      <CardsChoice cards={cards} onChange={setCards} />
    </ChangeForm>
  );
}

export function Shortening({ onDone }: ChangeProps) {
  const { hands, planned_hands } = usePad().game;
  const played = hands.findLastIndex(({ result }) => result) + 1;
  const [hand, setHand] = useState(Math.max(played, 1));
  const options = range(Math.max(played, 1), planned_hands).map((hand) => ({
    value: hand,
    label: hand === played
      ? say("Hand {hand}: stop now", { hand })
      : sayCount("Hand {hand}: {count} hand to go", "Hand {hand}: {count} hands to go", hand - played, {
        hand,
      }),
  }));
  const dropsPoints = hands.slice(hand).some(({ adjustments }) => Object.keys(adjustments).length);
  return (
    <ChangeForm
      action={say("End with hand {hand}", { hand })}
      entry={{ what: "shortens", hand }}
      onDone={onDone}
    >
      <Select label={say("The last hand")} options={options} value={hand} onChange={setHand} />
      {hand < planned_hands && <p class="muted">{say("A shortened game does not count in a club.")}</p>}
      {dropsPoints && <p class="muted">{say("Points added or taken away in later hands will not count.")}</p>}
    </ChangeForm>
  );
}
