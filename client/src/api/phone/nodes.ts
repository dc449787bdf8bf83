/** What all who share requests between the server and the engine need. */

import { askEngine } from "../../engine/calls.ts";
import { engineState } from "../../engine/engine.ts";
import { noteTable } from "../onPhone.ts";

/** How long a list waits for a silent server, and a count for the latest game to be sent. */
export const BRIEFLY_MS = 3_000;

export const engineIs = (...states: string[]): boolean => states.includes(engineState.peek().status);

export async function dealOnPhone(request: Request): Promise<Response> {
  const response = await askEngine(request.clone());
  if (!response.ok) return response;
  noteTable((await response.clone().json()).id);
  return response;
}
