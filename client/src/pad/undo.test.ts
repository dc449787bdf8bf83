/** Whatever the keeper last did, Undo takes back exactly that. A browser test does the same with a server. */

import { deepEqual, ok } from "node:assert/strict";
import { openPad } from "../../testing/pad.ts";
import { type Page, withWindow } from "../../testing/page.tsx";

/** Does one thing that Undo should take back, if the screen offers it. */
type Step = () => Promise<boolean>;

class Keeper {
  private seed = 1;

  constructor(private readonly page: Page) {}

  /** Lehmer's generator, so that every run takes the same steps. */
  pick<T>(choices: T[]): T {
    this.seed = this.seed * 48271 % 0x7fffffff;
    return choices[this.seed % choices.length];
  }

  /** There are hundreds of taps, so each is a bare click. */
  async tap(selector: string, words = /(?:)/): Promise<boolean> {
    const offered = this.page.all(selector).filter((each) =>
      words.test(each.textContent) && !each.matches(":disabled, [aria-disabled=true]")
    );
    if (!offered.length) return false;
    this.pick(offered).click();
    await this.page.wait();
    return true;
  }

  get screen() {
    const parts = this.page.texts(".pad-header, .pad-players, .pad-dock, .pad-winner, .sheet");
    return [...parts, this.page.all(".pad-latest button")[0].getAttribute("aria-label")];
  }

  key: Step = () => this.tap(".keypad button", /^[01]$/);
  tick: Step = () => this.tap(".pad-player[aria-pressed]");
  suit: Step = () => this.tap(".keypad button[aria-label]");
  wager: Step = () => this.tap(".pad-players .pad-wager");
  score: Step = () => this.tap(".pad-dock button", /Score hand|Nobody made it/);
  insist: Step = () => this.tap(".pad-dock button", /Score it anyway/);
  rebid: Step = async () =>
    await this.tap(".pad-dock button", /Change a bid/) && await this.tap(".pad-player") && this.key();
  save: Step = () => this.correct("Save");
  undo = () => this.tap(".pad-latest button", /Undo/);

  /** For two players at once. */
  points: Step = async () => {
    await this.tap(".pad-latest button", /Points/);
    for (const field of this.page.all("dialog li input").slice(0, 2)) {
      Object.assign(field, { value: this.pick(["1", "5", "9"]) }).dispatchEvent(new Event("input"));
      await this.page.wait();
    }
    return this.tap("dialog button", /Write in hand/);
  };

  /** Says that everyone made their bid, which the hook has ruled out. */
  async miscount() {
    while (await this.tap(".pad-player[aria-pressed=false]"));
    await this.score();
  }

  /** Each tap within a correction is undone by itself, and the saved correction as one. */
  async correct(leaveBy: "Save" | "Cancel"): Promise<boolean> {
    const correcting = () => this.page.texts("h1")[0].startsWith("Correct hand");
    if (!await this.tap(".sheet a") || !correcting()) return false;
    for (const step of [this.points, this.wager, this.rebid, this.tick]) await this.check(step);
    await this.undo();
    await this.reload();
    const saved = leaveBy === "Save" && await this.tap(".pad-dock button", /Save hand/);
    if (!saved) await this.tap(".pad-header button", /Cancel/);
    ok(!correcting());
    return saved;
  }

  async reload() {
    const before = this.screen;
    await this.page.reload();
    deepEqual(this.screen, before);
  }

  /** Takes the step and undoes it, and then takes it for good. */
  async check(step: Step): Promise<boolean> {
    const { screen, seed } = this;
    if (!await step()) return false;
    if (this.seed % 8 === 0) await this.reload();
    ok(await this.undo());
    deepEqual(this.screen, screen);
    if (step === this.save) return true;
    this.seed = seed;
    return step();
  }
}

Deno.test("any step followed by Undo leaves the screen and the totals as they were", async () => {
  using _ = withWindow(1440, 900);
  using page = await openPad("pad of short hands with stakes");
  const keeper = new Keeper(page);
  await page.press("Wagers");
  const { key, tick, rebid, score, points, save, suit, wager, insist } = keeper;
  const wanted = [
    [key, 8],
    [tick, 4],
    [rebid, 3],
    [score, 2],
    [points, 2],
    [save, 1],
    [suit, 1],
    [wager, 2],
    [insist, 1],
  ] as const;
  const left = wanted.flatMap(([step, times]) => Array<Step>(times).fill(step));

  for (let tries = 0; left.length; tries++) {
    ok(tries < 300, "Some step was never offered");
    const step = keeper.pick(left);
    if (step === insist) await keeper.miscount();
    if (await keeper.check(step)) left.splice(left.indexOf(step), 1);
    // The game moves on to where it may be offered.
    else await suit() || await key() || await score();
    if (tries % 10 === 9) await keeper.tap(".pad-dock button", /Count tricks|Back/);
  }
  const before = keeper.screen;
  await keeper.correct("Cancel");
  deepEqual(keeper.screen, before);
});
