import { splitName } from "./names.ts";
import "./Name.css";

/** A name on one line. Where it must be cut, it keeps the part that tells it from the others. */
export function Name({ name, among }: { name: string; among: readonly string[] }) {
  const [shared, own] = splitName(name, among);
  return (
    <bdi class="name" title={name}>
      {shared && <span class="name-shared">{shared}</span>}
      <span>{own}</span>
    </bdi>
  );
}

/** A name that takes the rest of a row. It wraps between its words, and is set smaller before one is broken. */
export function WholeName({ name }: { name: string }) {
  const letters = Math.max(...name.replaceAll("-", "- ").split(" ").map((word) => word.length));
  return (
    <span class="whole-name" style={{ "--letters": letters }}>
      <bdi>{name}</bdi>
    </span>
  );
}
