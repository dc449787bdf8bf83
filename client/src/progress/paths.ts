import { cameFrom } from "../app/history.ts";

/** The report that led to this screen, if one did: on its own page, or over a friends' table. */
export function reportBehind(): string | undefined {
  const from = cameFrom();
  return from && /^\/report\/|[?&]report=/.test(from) ? from : undefined;
}
