import { remembered } from "../app/remembered.ts";

/** Whether the guided hand has been played to its end in this browser. */
export const learned = remembered("learned", false);
