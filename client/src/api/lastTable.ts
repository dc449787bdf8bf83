/** The table that the engine showed last. It stands in for the few seconds that the engine takes to start. */

import { remembered } from "../app/remembered.ts";
import { release } from "../engine/files.ts";
import type { TableView } from "./types.ts";

/** Read afresh each time, as another tab may have moved on. */
const kept = () => remembered<{ release: string; view: TableView } | null>("phone-last-table", null);

/** Another release's view may have another shape. */
export function lastTable(): TableView | undefined {
  const last = kept().peek();
  return last?.release === release ? last.view : undefined;
}

export function keepLastTable(view: TableView | null): void {
  kept().value = view && { release, view };
}
