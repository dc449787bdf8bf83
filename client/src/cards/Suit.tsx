import "./Suit.css";

// Drawn, as phones turn the suit characters into emoji. Each fills a box of 100 by 100.
const SHAPES: Record<string, string> = {
  C: "M28 25a22 22 0 1 1 44 0 22 22 0 1 1-44 0ZM2 60a22 22 0 1 1 44 0 22 22 0 1 1-44 0Z" +
    "M54 60a22 22 0 1 1 44 0 22 22 0 1 1-44 0ZM50 34l16 13-12 13c0 18 4 29 13 37H33c9-8 13-19 13-37L34 47Z",
  D: "M50 1C61 19 74 35 90 50 74 65 61 81 50 99 39 81 26 65 10 50 26 35 39 19 50 1Z",
  H: "M50 95C34 72 4 56 4 31 4 16 15 6 28 6c10 0 18 6 22 17C54 12 62 6 72 6c13 0 24 10 24 25 0 25-30 41-46 64Z",
  S: "M50 2C34 24 6 38 6 60c0 12 9 20 20 20 8 0 15-4 20-11-1 12-5 21-13 28h34c-8-7-12-16-13-28 5 7 12 11 20 11" +
    " 11 0 20-8 20-20C94 38 66 24 50 2Z",
};

/** A suit's shape inside a drawing, centred on x and y. */
export function Pip(
  { suit, x, y, size, upended }: { suit: string; x: number; y: number; size: number; upended?: boolean },
) {
  const scale = (upended ? -size : size) / 100;
  return <path d={SHAPES[suit]} transform={`translate(${x} ${y}) scale(${scale}) translate(-50 -50)`} />;
}

/** A suit's shape in a line of text. Its colour suits a card's face, so show it on one. */
export function Suit({ suit }: { suit: string }) {
  return (
    <svg class={`suit suit-${suit}`} viewBox="0 0 100 100" aria-hidden="true">
      <path d={SHAPES[suit]} />
    </svg>
  );
}
