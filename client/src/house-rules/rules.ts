import type { Rules, RuleSentence, RulesPreview } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";
import { gameTitle } from "../app/title.ts";
import { lengthOf } from "../setup/lengths.ts";

export type Topic = RuleSentence["topic"];

/** What the controls behind one sentence are handed. */
export interface FieldProps {
  /** As they stand now, with whatever is half typed. */
  rules: Rules;
  change: (changes: Partial<Rules>) => void;
  /** The rules as they were when the sentence was tapped. */
  opened: RulesPreview;
  /** The latest that could be played. */
  preview: RulesPreview;
  seats: number;
}

export const TOPIC_NAMES: Record<Topic, string> = {
  hands: sayAs("house rule", "Hands"),
  trump: sayAs("house rule", "Trump"),
  bidding: sayAs("house rule", "Bidding"),
  play: sayAs("house rule", "Play"),
  scoring: sayAs("house rule", "Scoring"),
  winning: sayAs("house rule", "Winning"),
};

/** The games that have names. The other presets are Oh Hell with another run of hands. */
export const GAME_NAMES = {
  river: gameTitle,
  boerenbridge: say("Boerenbridge"),
  judgement: say("Judgement (Kachuful)"),
  "nomination-whist": say("Nomination whist"),
  pshaw: say("Oh Pshaw"),
  rikiki: say("Rikiki"),
  "romanian-whist": say("Romanian whist"),
};

export type NamedGame = keyof typeof GAME_NAMES;

export function gameOf(preset?: Rules["preset"]): NamedGame {
  return preset && preset in GAME_NAMES ? preset as NamedGame : "river";
}

export const ourWay = (game: NamedGame): string => say("{game}, our way", { game: GAME_NAMES[game] });

/** Whether the rules differ from their game's. A length that has a name is no house rule. */
export function isChanged({ rules, sentences }: RulesPreview): boolean {
  const usualHands = lengthOf(rules) && rules.deck === "standard" && !rules.full_deck;
  if (!usualHands && gameOf(rules.preset) !== rules.preset) return true;
  return sentences.some(({ topic, changed }) => changed && !(usualHands && topic === "hands"));
}

/** For rules as the server gave them, which has one spelling and one order. */
export function sameRules(one: Partial<Rules>, other: Partial<Rules>): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}
