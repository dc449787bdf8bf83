import { signal } from "@preact/signals";

/** The address of the screen before this one, if there was one. */
export const cameFrom = signal<string | undefined>();
const here = () => location.pathname + location.search;
let current = here();

export function noteArrival(): void {
  [cameFrom.value, current] = [current, here()];
}
