/** Views as the server really makes them. `deno task test` has tests/support/views.py write them afresh. */

import type { PadView, TableView } from "../src/api/types.ts";

const views = JSON.parse(Deno.readTextFileSync(new URL("views.json", import.meta.url)));

type TableName = "bidding" | "playing" | "scored" | "over" | "lobby" | "friends";

export function tableView(name: TableName, changes: Partial<TableView> = {}): TableView {
  return { ...structuredClone(views[name]), ...changes };
}

export function padView(changes: Partial<PadView> = {}): PadView {
  return { ...structuredClone(views.pad), ...changes };
}
