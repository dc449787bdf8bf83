import { api } from "../api/client.ts";
import type { Live } from "../api/live.ts";
import type { paths, TableView } from "../api/types.ts";

type BodyOf<Path> = Path extends { post: { requestBody?: { content: { "application/json": infer Body } } } }
  ? Body
  : never;

type Bodies = {
  [Path in keyof paths as Path extends `/api/tables/{id}/${infer Name}` ? Name : never]: BodyOf<paths[Path]>;
};

/** Sends a table one of its commands, until it answers. Throws a `Refusal`. */
export type Send = <Name extends keyof Bodies>(name: Name, body?: Bodies[Name]) => Promise<void>;

export function sender(live: Live<TableView>, { id }: TableView): Send {
  // Every command is called and answered alike, so one of them can lend the rest its type.
  return (name, body) =>
    live.send(() =>
      api.POST(`/api/tables/{id}/${name}` as "/api/tables/{id}/settings", {
        params: { path: { id } },
        body: body ?? {},
      })
    );
}
