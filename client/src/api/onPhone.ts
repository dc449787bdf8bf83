import { hasServer } from "../app/address.ts";

/** Whether the engine on this phone answers this path of the API, and not a server. */
export const isOnPhone = (_path: string): boolean => !hasServer;
