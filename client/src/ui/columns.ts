/** For a grid of keys: as few rows as hold them, evenly filled. */
export function columns(keys: number, mostInARow: number): number {
  return Math.ceil(keys / Math.ceil(keys / mostInARow));
}
