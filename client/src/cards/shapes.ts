/** Pieces of SVG paths. */

export const oval = (x: number, y: number, across: number, down: number): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0`;

export const ring = (x: number, y: number, radius: number): string => oval(x, y, radius, radius);
