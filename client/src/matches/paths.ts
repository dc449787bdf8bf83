export const NEW_MATCH_PATH = "/matches";

export const matchPath = (id: string): string => `/matches/${id}`;

export const matchLinkPath = (invite: string): string => `/match/${invite}`;

/** In place of an attempt's id: Sharp's play from the same seat. */
export const PAR = "par";

/** `one` is the reader's own attempt unless it is given. */
export function playsPath(id: string, hand: number, other: string, one?: string): string {
  return `${matchPath(id)}/hands/${hand}?${new URLSearchParams({ other, ...one && { one } })}`;
}
