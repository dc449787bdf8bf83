import { locale } from "../app/language.ts";
import { speaking } from "./preferences.ts";

/** Says this after whatever is being said, for someone who has asked for a voice. */
export function speak(text: string): void {
  if (!speaking.peek()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = locale;
  speechSynthesis.speak(utterance);
}

export function hush(): void {
  if (speaking.peek()) speechSynthesis.cancel();
}
