/** A room's commands and their bodies, read off the routes that take the same commands from programs. */

import type { Attempt } from "../app/attempt.ts";
import type { PadView, paths } from "./schema.d.ts";

type BodyOf<Route> = Route extends { post: { requestBody?: { content: { "application/json": infer Body } } } }
  ? Body
  : undefined;

/** The POST routes directly below a room's own. */
type NameOf<Path extends keyof paths, Room extends string> = paths[Path] extends { post: object }
  ? Path extends `${Room}/${infer Name}` ? Name extends `${string}/${string}` ? never : Name : never
  : never;

type Below<Room extends string> = { [Path in keyof paths as NameOf<Path, Room>]: BodyOf<paths[Path]> };

type Commands<View> = Below<View extends PadView ? "/api/pads/{id}" : "/api/tables/{id}">;

/** Those that answer with the club. */
export type ClubCommands = Omit<Below<"/api/clubs/{id}">, "leave" | "own-link">;

/** Sends a room one of its commands, until it is answered or called off. Throws a `Refusal`. */
export type Send<View> = <Name extends keyof Commands<View> & string>(
  command: Name,
  body?: Commands<View>[Name],
  attempt?: Attempt,
) => Promise<void>;
