import type { VNode } from "preact";

const King = () => (
  <>
    <path class="court-hair" d="M-10-35h20c1 6 4 10 3 15h-26c-1-5 2-9 3-15Z" />
    <path class="court-skin" d="M-8-36H8v9a8 8 0 0 1-16 0Z" />
    <path class="court-beard" d="M-8-28q4 3 8 1 4 2 8-1c1 8-3 13-8 16-5-3-9-8-8-16Z" />
    <path class="court-gold" d="M-10-35l-2-13 7 6 5-8 5 8 7-6-2 13Z" />
    <path d="M0-42l2 2.5-2 2.5-2-2.5Z" />
    <path class="court-line" d="M-2-23.5h4" />
  </>
);

const Queen = () => (
  <>
    <path class="court-hair" d="M0-41c13 0 10 13 14 20 1 4-3 6-8 5H-6c-5 1-9-1-8-5 4-7 1-20 14-20Z" />
    <path class="court-skin" d="M-3-22h6l2 5-5 5-5-5Z" />
    <path class="court-skin" d="M0-37q2 4 7.5 5v3c0 5-4 9-7.5 9s-7.5-4-7.5-9v-3Q-2-33 0-37Z" />
    <path class="court-gold" d="M-8-38l-3-8 7 3 4-6 4 6 7-3-3 8q-8-3-16 0Z" />
    <path class="court-lips" d="M-2.2-24.8h4.4q-2.2 3-4.4 0Z" />
  </>
);

const Jack = () => (
  <>
    <path class="court-gold" d="M-9-36H9c1 5 4 9 2 13h-22c-2-4 1-8 2-13Z" />
    <path class="court-skin" d="M-7.5-36h15v8a7.5 8 0 0 1-15 0Z" />
    <path class="court-gold" d="M2-41c2-7 8-9 15-8-2 6-7 9-15 8Z" />
    <path d="M-13-37c0-9 19-10 23-3l-1 5.5H-9Z" />
    <path class="court-line" d="M-2.5-25q2.5 2 5 0" />
  </>
);

const HEADS: Record<string, () => VNode> = { K: King, Q: Queen, J: Jack };

export const isCourt = (rank: string): boolean => rank in HEADS;

/** A figure from the waist up, 42 wide and 50 tall, standing on the origin and robed in its suit's colour. */
export function Court({ rank, transform }: { rank: string; transform: string }) {
  const Head = HEADS[rank];
  return (
    <g transform={transform}>
      <path d="M-21 0c0-13 5-17 15-20H6c10 3 15 7 15 20Z" />
      <path class="court-gold" d="M-6-20L0-9l6-11 5 2L3 0h-6l-8-18Z" />
      <path class="court-trim" d="M-15-10v10M15-10v10" />
      <Head />
      <path class="court-eyes" d="M-3.2-30.5v.6M3.2-30.5v.6" />
    </g>
  );
}
