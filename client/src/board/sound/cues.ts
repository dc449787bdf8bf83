import { hasWinner, isFinished, type Scene } from "../scene.ts";
import type { SoundName } from "./synthesis.ts";

const cardsOut = ({ trick }: Scene) => trick?.plays.length ?? 0;
const bidsMade = ({ players }: Scene) => players.filter(({ bid, sealed }) => bid !== null || sealed).length;

function result({ view, players }: Scene): SoundName | false {
  if (view.seat === null) return false;
  if (hasWinner(view) && view.winners.includes(view.seat)) return "won";
  const { bid, taken } = players[view.seat];
  return bid !== null && view.points !== null && (bid === taken ? "made" : "missed");
}

/** What is heard as one scene gives way to the next. */
export function cues(before: Scene, scene: Scene): SoundName[] {
  const dealt = !scene.cut.length && (scene.deal !== before.deal || before.cut.length > 0);
  const heard: (SoundName | false)[] = [
    dealt ? "deal" : bidsMade(scene) > bidsMade(before) && "bid",
    cardsOut(scene) > cardsOut(before) && "card",
    scene.sweeping && !before.sweeping && "sweep",
    scene.legal.length > 0 && !before.legal.length && "turn",
    isFinished(scene) && !isFinished(before) && result(scene),
  ];
  return heard.filter((name) => name !== false);
}
