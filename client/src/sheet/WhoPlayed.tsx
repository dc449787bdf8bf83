import { say, sayCount } from "../app/messages.ts";
import { dotted, isolated } from "../app/words.ts";
import { inRuns, type SheetProps } from "./sheet.ts";

function played({ name, hands }: { name: string; hands: number[] }): string {
  const parts = { name: isolated(name), hands: inRuns(hands) };
  return sayCount("{name} played hand {hands}", "{name} played hands {hands}", hands.length, parts);
}

/** A line for each seat that had more players than its name tells. */
export function WhoPlayed({ names, playedBy = [] }: Pick<SheetProps, "names" | "playedBy">) {
  return (
    <>
      {playedBy.map((players, seat) =>
        players.length > 0 && (
          <p key={seat} class="muted">
            <b>{say("{name}’s seat", { name: isolated(names[seat]) })}</b>
            <br />
            {dotted(...players.map(played))}
          </p>
        )
      )}
    </>
  );
}
