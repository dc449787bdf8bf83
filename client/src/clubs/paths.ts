export const CLUBS_PATH = "/together";

export const clubPath = (id: string): string => `/clubs/${id}`;

export const managePath = (id: string): string => `${clubPath(id)}/manage`;

export const playerPath = (id: string, player: number): string => `${clubPath(id)}/players/${player}`;

/** The club's permanent link. */
export const invitePath = (invite: string): string => `/club/${invite}`;

/** The page that a pasted link leads to. A home-screen app has no address bar to paste it in. */
export const pastedPath = (pasted: string): string | undefined => pasted.match(/\/club\/\w+/)?.[0];
