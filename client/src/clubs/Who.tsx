import type { ClubPage } from "../api/types.ts";
import { Face, type Looks } from "../cards/Face.tsx";
import { WholeName } from "../cards/Name.tsx";

/** A player has the same face on all of the club's screens. */
export function looksIn({ roster }: ClubPage, { player, name }: { player: number; name: string }): Looks {
  return { seat: player - 1, name, face: roster.find((row) => row.player === player)?.face };
}

/** A face, and the name or whatever stands for it. */
export function Who({ looks, called = looks.name }: { looks: Looks; called?: string }) {
  return (
    <span class="club-who">
      <Face {...looks} />
      <WholeName name={called} />
    </span>
  );
}
