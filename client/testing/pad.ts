/** What a score pad's keeper does. Until a test answers for the server, the page works everything out itself. */

import type { PadView } from "../src/api/types.ts";
import { type Page, visit } from "./page.tsx";
import { padView } from "./views.ts";

export const [ANN, BO, CY, DI] = [0, 1, 2, 3];

export const ourPad = (name: string): PadView => padView({ id: "ours" }, name);

export function openPad(name = "pad", address = "/pad/ours"): Promise<Page> {
  return visit(address, { view: padView({ id: address.split(/[/?]/)[2] }, name) });
}

export const tapLine = (page: Page, place: number): Promise<void> => page.tap(page.all(".pad-player")[place]);

export async function keyIn(page: Page, ...numbers: number[]): Promise<void> {
  for (const number of numbers) await page.tap(page.all(".keypad button")[number]);
}

export async function rebid(page: Page, place: number, bid: number): Promise<void> {
  await page.press("Change a bid");
  await tapLine(page, place);
  await keyIn(page, bid);
}

/** Writes the bids, ticks the lines at these places, and scores the hand. */
export async function play(page: Page, bids: number[], ticked: number[]): Promise<void> {
  await keyIn(page, ...bids);
  for (const place of ticked) await tapLine(page, place);
  await page.press("Score hand");
}

export async function totals(page: Page): Promise<string[]> {
  await page.press("Scores");
  const figures = page.texts(".sheet tfoot td");
  await page.press("Close");
  return figures;
}

/** The entries of the last batch that the server was sent, less their ids. */
export function lastSent(page: Page): object[] {
  const { entries } = page.server.sent.at(-1)!.body as { entries: { id: string }[] };
  return entries.map(({ id: _, ...entry }) => entry);
}
