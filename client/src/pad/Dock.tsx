import type { ComponentChildren } from "preact";

interface Props {
  title: string;
  detail: string;
  /** Takes the place of the detail. */
  problem?: string | null;
  children?: ComponentChildren;
}

/** The strip of felt under the thumb: what is wanted next, and the keys to give it. */
export function Dock({ title, detail, problem, children }: Props) {
  return (
    <div class="pad-dock">
      <div aria-live="polite">
        <h2>{title}</h2>
        <p class={problem ? "pad-problem" : undefined}>{problem ?? detail}</p>
      </div>
      {children}
    </div>
  );
}
