import type { OpenRoom } from "../api/types.ts";
import { cameFrom } from "../app/history.ts";
import { joinPath, roomPath } from "../app/paths.ts";

export const CLUBS_PATH = "/together";

export const clubPath = (id: string): string => `/clubs/${id}`;

export const managePath = (id: string): string => `${clubPath(id)}/manage`;

export const playerPath = (id: string, player: number): string => `${clubPath(id)}/players/${player}`;

export const historyPath = (id: string): string => `${clubPath(id)}/history`;

/** Of the season that this day is in. */
export const seasonPath = (id: string, day: string): string => `${clubPath(id)}/seasons/${day}`;

/** For the arrow of a screen that several of the club's pages lead to: `from` if the reader came from there. */
export const backWithin = (id: string, ...from: string[]): string =>
  from.find((path) => cameFrom()?.startsWith(path)) ? cameFrom()! : clubPath(id);

/** The club's permanent link. */
export const invitePath = (invite: string): string => `/club/${invite}`;

/** Someone else's table or pad is reached by its invitation. */
export const openRoomPath = ({ yours, is_pad, id, invite }: OpenRoom): string =>
  yours ? roomPath(is_pad ? "pad" : "table", id) : joinPath(invite);
