import type { Rules as SomeRules, TableView } from "./schema.d.ts";

export type * from "./schema.d.ts";

/** A bid or a card. */
export type Move = TableView["legal"][number];
export type Speed = TableView["speed"];
export type Level = NonNullable<TableView["seats"][number]["level"]>;
export type FaceName = NonNullable<TableView["seats"][number]["face"]>;
export type Rules = Required<SomeRules>;
