import type { FaceName } from "../api/types.ts";
import { PORTRAITS } from "./portraits.ts";
import { robotCalled } from "./robots.ts";
import "./Face.css";

const COLOURS = 12;

export interface Looks {
  /** Gives an initial its colour. */
  seat: number;
  name: string;
  computer?: boolean;
  /** What a person has chosen in place of their initial. */
  face?: FaceName | null;
}

function colourOf({ seat, name, computer, face }: Looks): number {
  if (computer) return robotCalled(name).colour;
  return face ? PORTRAITS[face].colour : seat % COLOURS;
}

/** Readable as text on paper: the colour of this face, or in the dark theme a pale shade of it. */
export function textColour(looks: Looks): string {
  const colour = colourOf(looks);
  return `var(--seat-${colour}-pale, var(--seat-${colour}))`;
}

/** The first letter or emoji, with any accents that follow it. */
const initial = (name: string) => /[\p{L}\p{N}\p{So}]\p{M}*/u.exec(name)?.[0].toLocaleUpperCase() ?? "?";

function Robot({ name }: { name: string }) {
  const { head, trim, eyes, features } = robotCalled(name);
  return (
    <svg viewBox="0 0 40 40">
      <path class="robot-head" d={head} />
      <path class="robot-trim" d={trim} />
      <path class="robot-eyes" d={eyes} />
      <path class="robot-features" d={features} />
    </svg>
  );
}

function Portrait({ face }: { face: FaceName }) {
  const { patches, lines } = PORTRAITS[face];
  return (
    <svg viewBox="0 0 40 40">
      {patches.map(([fill, path]) => <path key={path} fill={fill} d={path} />)}
      <path class="portrait-lines" d={lines} />
    </svg>
  );
}

/** A person's picture or initial on a disc, or a computer's robot on a tile, as wide as `--face`. Put the name beside it. */
export function Face(looks: Looks) {
  const { name, computer, face } = looks;
  return (
    <span
      class={computer ? "face face-computer" : "face"}
      style={{ "--seat": `var(--seat-${colourOf(looks)})` }}
      data-initial={computer || face ? undefined : initial(name)}
      data-face={face}
      aria-hidden="true"
    >
      {computer ? <Robot name={name} /> : face && <Portrait face={face} />}
    </span>
  );
}
