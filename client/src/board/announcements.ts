/** What has just happened, for a screen reader or a voice. */

import { say } from "../app/messages.ts";
import { suitName, theCard } from "../cards/cards.ts";
import { cardsEach, firstDealer, handTitle, nameAt, trickWon, verdict } from "./commentary.ts";
import { isFinished, type Scene } from "./scene.ts";

function dealNews(scene: Scene): string[] {
  const { trump, doubled } = scene.view;
  const trumps = trump ? say("Trump is {suit}", { suit: suitName(trump) }) : say("No trump");
  return [handTitle(scene), cardsEach(scene), trumps, ...doubled ? [say("Double points")] : []];
}

function bidNews(before: Scene | undefined, scene: Scene): string[] {
  return scene.players.flatMap(({ seat, bid }) => {
    if (bid === null || bid === before?.players[seat].bid) return [];
    return seat === scene.view.seat
      ? say("You bid {bid}", { bid })
      : say("{name} bids {bid}", { name: nameAt(scene, seat), bid });
  });
}

function cardNews(before: Scene | undefined, scene: Scene): string[] {
  return (scene.trick?.plays ?? []).flatMap(({ seat, card }) => {
    if (before?.trick?.plays.some((play) => play.card === card)) return [];
    return seat === scene.view.seat
      ? say("You play {card}", { card: theCard(card) })
      : say("{name} plays {card}", { name: nameAt(scene, seat), card: theCard(card) });
  });
}

const latestWon = ({ trick, lastTrick }: Scene) => trick && trick.winner !== null ? trick : lastTrick;

function trickNews(before: Scene | undefined, scene: Scene): string[] {
  const won = latestWon(scene);
  const isNews = won && before && won.plays[0].card !== latestWon(before)?.plays[0].card;
  return isNews ? [trickWon(scene, won.winner!)] : [];
}

/** A refused move comes back too, but leaves the turn as it was. */
function tookBack(before: Scene, scene: Scene): boolean {
  const made = ({ players, bottom }: Scene) => Number(players[bottom].bid !== null) - players[bottom].held;
  return scene.view.turn > before.view.turn && made(scene) < made(before);
}

/** The sentences to say when one scene follows another. */
export function announcements(last: Scene | undefined, scene: Scene): string[] {
  if (scene.cut.length) return last?.cut.length ? [] : [firstDealer(scene)];
  const before = last?.deal === scene.deal && !last.cut.length ? last : undefined;
  if (before && tookBack(before, scene)) {
    return [say("Taken back"), ...cardNews(undefined, scene), say("Your turn")];
  }
  return [
    ...before ? [] : dealNews(scene),
    ...bidNews(before, scene),
    ...cardNews(before, scene),
    ...trickNews(before, scene),
    ...scene.legal.length && !before?.legal.length ? [say("Your turn")] : [],
    ...isFinished(scene) && scene.phase !== before?.phase ? [verdict(scene)] : [],
  ];
}
