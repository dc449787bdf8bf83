import { sound } from "../../app/preferences.ts";
import { SAMPLE_RATE, type SoundName, SOUNDS } from "./synthesis.ts";

/** No two cards land alike: each is played up to this much faster or slower. */
const VARIETY = 0.1;

let audio: AudioContext | undefined;
const made: Partial<Record<SoundName, AudioBuffer>> = {};

// Browsers let sound start only from a tap or a key.
function unlock() {
  if (sound.peek()) (audio ??= new AudioContext()).resume();
}
addEventListener("click", unlock);
addEventListener("keydown", unlock);

function make(name: SoundName): AudioBuffer {
  const samples = SOUNDS[name]();
  const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLE_RATE });
  buffer.copyToChannel(samples, 0);
  return buffer;
}

export function playSound(name: SoundName): void {
  if (!sound.peek() || !audio) return;
  if (name === "turn") navigator.vibrate?.(60);
  const playbackRate = name === "card" ? 1 + VARIETY * (2 * Math.random() - 1) : 1;
  const source = new AudioBufferSourceNode(audio, { buffer: made[name] ??= make(name), playbackRate });
  source.connect(audio.destination);
  source.start();
}
