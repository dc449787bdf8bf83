import createClient from "openapi-fetch";
import type { paths } from "./schema.d.ts";

const PATIENCE_MS = 10_000;

export const api = createClient<paths>({
  fetch: (request) => fetch(request, { signal: AbortSignal.timeout(PATIENCE_MS) }),
});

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
    throw new Error("The game’s server can’t be reached. Check your connection.");
  });
  if (response.ok) return data as T;
  const { reason = "unknown", message = "The server is having trouble. Try again in a moment." } = Object(
    error,
  );
  throw response.status < 500 && response.status !== 429 ? new Refusal(reason, message) : new Error(message);
}
