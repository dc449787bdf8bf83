import createClient from "openapi-fetch";
import { language } from "../app/language.ts";
import { say } from "../app/messages.ts";
import { askEngine } from "../engine/calls.ts";
import type { paths } from "./schema.d.ts";
import { transmit } from "./transmit.ts";

const headers = { "Accept-Language": language };

export const api = createClient<paths>({ fetch: (request) => transmit(request), headers });

/** `api`, but always of the engine on this phone. */
export const phoneApi = createClient<paths>({ fetch: (request) => transmit(request, askEngine), headers });

export const UNREACHABLE = say("The game’s server can’t be reached. Check your connection.");
const TROUBLE = say("The server is having trouble. Try again in a moment.");

/** The server understood and said no: asking again would change nothing. */
export class Refusal extends Error {
  constructor(readonly reason: string, message: string) {
    super(message);
  }
}

export type Call<T> = Promise<{ data?: T; error?: unknown; response: Response }>;

/** What a call to `api` answered. Anything it throws has a message fit to show. */
export async function answer<T>(call: Call<T>): Promise<T> {
  const { data, error, response } = await call.catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return data as T;
  const { reason = "unknown", message = TROUBLE } = Object(error);
  throw response.status < 500 && response.status !== 429 ? new Refusal(reason, message) : new Error(message);
}
