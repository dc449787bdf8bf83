/** The table's words for where things stand, and what to do next. */

import { say, sayCount } from "../app/messages.ts";
import { howItWent, isolated, listed, outcome } from "../app/words.ts";
import { suitName, suitOf } from "../cards/cards.ts";
import { hasWinner, isLoneHand, type Scene } from "./scene.ts";

export const BLIND = say("You can see every card but your own.");

export const nameAt = ({ players }: Scene, seat: number): string => isolated(players[seat].name);

const totalBid = ({ players }: Scene) => players.reduce((total, { bid }) => total + (bid ?? 0), 0);

export function handTitle({ view, phase }: Scene): string {
  if (view.title) return view.title;
  if (phase === "over") return say("Final scores");
  if (isLoneHand(view)) return say("One hand");
  return view.playoff
    ? say("Play-off")
    : say("Hand {number} of {count}", { number: view.hand_number, count: view.hand_count });
}

export const cardsEach = ({ view }: Scene): string =>
  sayCount("{count} card each", "{count} cards each", view.cards);

/** Whether the fight is to win tricks or to lose them. */
export function bidsAgainstTricks(scene: Scene): string {
  if (scene.phase === "bidding") return cardsEach(scene);
  const over = totalBid(scene) - scene.view.cards;
  if (over > 0) return sayCount("{count} trick too many bid", "{count} tricks too many bid", over);
  if (over < 0) return sayCount("{count} trick nobody wants", "{count} tricks nobody wants", -over);
  return say("The bids add up");
}

export function bidsSoFar(scene: Scene): string {
  const { view, players } = scene;
  if (view.to_move === null) return say("Secret until all have bid");
  if (players.some(({ bid }) => bid !== null)) {
    return sayCount("{count} trick bid so far", "{count} tricks bid so far", totalBid(scene));
  }
  return view.leader === view.seat ? say("You bid first, and lead") : say("You bid first");
}

export function streakAtStake({ view: { streaks, seat } }: Scene): string | null {
  const [bonus, penalty] = streaks[seat!] ?? [];
  if (bonus) return say("Making this bid completes a streak, which adds {points}.", { points: bonus });
  if (penalty) return say("Missing this bid completes a streak, which costs {points}.", { points: -penalty });
  return null;
}

export function trickWon(scene: Scene, seat: number): string {
  return seat === scene.view.seat
    ? say("You win the trick")
    : say("{name} wins the trick", { name: nameAt(scene, seat) });
}

export function firstDealer(scene: Scene): string {
  const { dealer, seat } = scene.view;
  return dealer === seat
    ? say("You cut the highest card, so you deal.")
    : say("{name} cuts the highest card, and deals.", { name: nameAt(scene, dealer!) });
}

export function headline(scene: Scene): string {
  const { view, trick, cut, legal, players, phase } = scene;
  if (cut.length) return say("Cutting for the deal");
  if (trick && trick.winner !== null) return trickWon(scene, trick.winner);
  if (legal.length) return say("Your turn");
  if (view.paused) return say("Paused");
  const awaited = players.filter(({ toMove }) => toMove);
  if (!awaited.length) return "";
  if (phase === "playing" && awaited[0].held === 1) return say("The last cards");
  if (awaited.length > 2) {
    return sayCount("Waiting for {count} bid", "Waiting for {count} bids", awaited.length);
  }
  return say("Waiting for {names}", { names: listed(awaited.map(({ name }) => isolated(name))) });
}

function whoIsWinning(scene: Scene): string {
  const { trick, view } = scene;
  if (!trick || trick.winning === null || trick.winner !== null) return "";
  return trick.winning === view.seat
    ? say("You are winning.")
    : say("{name} is winning.", { name: nameAt(scene, trick.winning) });
}

function whatToPlay({ view, legal, trick }: Scene): string {
  if (!trick) return say("You lead.");
  const led = suitOf(trick.plays[0].card);
  const suit = suitName(led);
  if (legal.every((card) => suitOf(String(card)) === led)) return say("Follow {suit}.", { suit });
  return view.why_not ?? say("You have no {suit}: play any card.", { suit });
}

/** The line under the headline. `picked` is the card last chosen from the hand. */
export function advice(scene: Scene, picked: string | null, byKeyboard: boolean): string {
  const { view, legal, phase, cut } = scene;
  if (cut.length) return firstDealer(scene);
  if (view.blind && view.seat !== null && phase === "bidding") return BLIND;
  if (!legal.length) return whoIsWinning(scene);
  if (!picked) return `${whatToPlay(scene)} ${whoIsWinning(scene)}`;
  if (!legal.includes(picked)) return view.why_not ?? "";
  return byKeyboard ? say("Press Enter again to play it.") : say("Tap it again to play it.");
}

/** How the hand, or the whole game, came out. */
export function verdict({ view, players, bottom, phase }: Scene): string {
  if (phase === "over" && hasWinner(view)) return outcome(view.names, view.winners, view.seat);
  if (view.played_hand && view.seat !== null) return howItWent(players[bottom].bid!, players[bottom].taken);
  return view.playoff
    ? say("The play-off hand is over")
    : say("Hand {number} is over", { number: view.hand_number });
}
