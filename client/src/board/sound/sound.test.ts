import { deepEqual, ok } from "node:assert/strict";
import { tableView, withTricks } from "../../../testing/views.ts";
import { settled } from "../playback.ts";
import { sceneOf } from "../scene.ts";
import { cues } from "./cues.ts";
import { SAMPLE_RATE, SOUNDS } from "./synthesis.ts";

const energy = (samples: Float32Array) => samples.reduce((sum, level) => sum + level ** 2, 0);

/** The pitch of a pure tone that changes as fast, for its size, as these samples do. */
function brightness(samples: Float32Array): number {
  const changes = samples.slice(1).map((level, before) => level - samples[before]);
  return Math.sqrt(energy(changes) / energy(samples)) * SAMPLE_RATE / (2 * Math.PI);
}

Deno.test("every sound is short, quiet and mellow, and starts and ends without a click", () => {
  for (const [name, make] of Object.entries(SOUNDS)) {
    const samples = make();
    const peak = samples.reduce((most, level) => Math.max(most, Math.abs(level)), 0);
    ok(samples.length < 1.5 * SAMPLE_RATE, name);
    ok(peak > 0.04 && peak < 0.25, `${name} peaks at ${peak}`);
    ok(brightness(samples) < 2500, `${name} is as bright as ${brightness(samples)} Hz`);
    ok(Math.abs(samples[0]) + Math.abs(samples.at(-1)!) < 0.001, name);
  }
});

Deno.test("a deal, a card, a turn and a gathered trick are each heard once", () => {
  const [cards, winning] = [["9H", "4H", "QH", "2H"], [1, 1, 3, 3]];
  const after = (count: number) =>
    settled(withTricks([{ cards: cards.slice(0, count), winning: winning.slice(0, count) }]));
  const [second, third] = [sceneOf(after(2)), sceneOf(after(3))];
  const [full, sweeping] = (["open", "sweeping"] as const).map((trick) => sceneOf({ ...after(4), trick }));
  const next = sceneOf(settled(tableView("bidding", { hand_number: 9, legal: [] })));
  deepEqual(cues(second, third), ["card", "turn"]);
  deepEqual(cues(third, third), []);
  deepEqual(cues(full, sweeping), ["sweep"]);
  deepEqual(cues(sweeping, next), ["deal"]);
});
