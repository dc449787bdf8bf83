/** The table's sounds, worked out sample by sample: card on cloth is filtered noise, and a note is a struck wooden bar. */

import { range } from "../../app/range.ts";

export const SAMPLE_RATE = 44100;

/** Samples, from -1 to 1. */
type Wave = Float32Array<ArrayBuffer>;

/** `level` is asked for each moment in turn. The end is faded, or it would click. */
function wave(seconds: number, level: (time: number) => number): Wave {
  return Float32Array.from({ length: Math.round(seconds * SAMPLE_RATE) }, (_, sample) => {
    const time = sample / SAMPLE_RATE;
    return level(time) * Math.min(1, (seconds - time) / (seconds / 5));
  });
}

/** Rises in about `attack` seconds, and falls by two thirds in each `decay`. */
const envelope = (time: number, attack: number, decay: number) =>
  (1 - Math.exp(-time / attack)) * Math.exp(-time / decay);

function lowPass(hertz: number): (input: number) => number {
  const share = 1 - Math.exp(-2 * Math.PI * hertz / SAMPLE_RATE);
  let output = 0;
  return (input) => output += share * (input - output);
}

/** Noise between two pitches. It is seeded, so a sound is the same wherever it is made. */
function hiss(low: number, high: number, seed: number): () => number {
  const [first, second, third, rumble] = [high, high, high, low].map(lowPass);
  return () => {
    seed = seed * 48271 % 2147483647;
    const soft = third(second(first(seed / 2 ** 30 - 1)));
    return soft - rumble(soft);
  };
}

const sine = (hertz: number, time: number) => Math.sin(2 * Math.PI * hertz * time);

/** A card lands: the slap of its face, and the dull note of the table under the cloth. */
function slap(loudness: number, seed = 7): Wave {
  const noise = hiss(500, 3200, seed);
  return wave(0.13, (time) => {
    const table = 0.14 * sine(170, time) * envelope(time, 0.002, 0.016);
    return loudness * (noise() * envelope(time, 0.003, 0.02) + table);
  });
}

/** Cards slide over the cloth. */
function slide(seconds: number, loudness: number): Wave {
  const noise = hiss(600, 2400, 11);
  return wave(seconds, (time) => loudness * noise() * Math.sin(Math.PI * time / seconds) ** 2);
}

/** A marimba's bar has a short overtone two octaves up. */
function note(hertz: number, loudness: number, decay = 0.11): Wave {
  return wave(5 * decay, (time) => {
    const overtone = 0.14 * sine(4 * hertz, time) * envelope(time, 0.002, decay / 5);
    return loudness * (sine(hertz, time) * envelope(time, 0.004, decay) + overtone);
  });
}

function mix(parts: [startSeconds: number, wave: Wave][]): Wave {
  const placed = parts.map(([start, part]) => ({ offset: Math.round(start * SAMPLE_RATE), part }));
  const mixed = new Float32Array(Math.max(...placed.map(({ offset, part }) => offset + part.length)));
  for (const { offset, part } of placed) part.forEach((level, sample) => mixed[offset + sample] += level);
  return mixed;
}

const tune = (notes: number[], gap: number, loudness: number) =>
  mix(notes.map((hertz, place) => [place * gap, note(hertz, loudness)]));

const [E4, G4, C5, E5, G5, C6] = [330, 392, 523, 659, 784, 1047];

export const SOUNDS = {
  deal: () => mix(range(0, 7).map((card) => [card * 0.065, slap(0.35 + 0.09 * (card % 3), card + 20)])),
  bid: () => note(E4, 0.12, 0.02),
  card: () => slap(0.75),
  sweep: () => mix([[0, slide(0.3, 0.17)], [0.27, slap(0.25)]]),
  turn: () => note(E5, 0.07),
  made: () => tune([C5, G5], 0.12, 0.09),
  missed: () => tune([G4, E4], 0.16, 0.08),
  won: () =>
    mix([[0, tune([C5, E5, G5], 0.12, 0.09)], [0.38, note(C6, 0.07, 0.2)], [0.38, note(C5, 0.06, 0.2)]]),
};

export type SoundName = keyof typeof SOUNDS;
