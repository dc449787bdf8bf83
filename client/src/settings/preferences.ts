import type { Speed } from "../api/types.ts";
import { remembered } from "../app/remembered.ts";

export const sound = remembered("sound", false);
export const fourColour = remembered("four-colour", false);
/** The speed of the tables that this player starts. */
export const speed = remembered<Speed>("speed", "normal");
