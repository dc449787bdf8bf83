import { say } from "../app/messages.ts";
import { Face } from "../cards/Face.tsx";
import { WholeName } from "../cards/Name.tsx";

/** A name on the roster, with the face that it has on all of the club's screens. */
export function Who({ player, name, you }: { player: number; name: string; you?: number }) {
  return (
    <span class="club-who">
      <Face seat={player - 1} name={name} />
      <WholeName name={player === you ? say("You") : name} />
    </span>
  );
}
