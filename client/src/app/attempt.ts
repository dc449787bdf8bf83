import { signal } from "@preact/signals";

/** Something that a person has confirmed. They can call it off only until it has been sent. */
export class Attempt {
  readonly sent = signal(false);
  calledOff = false;
}
