import { useState } from "preact/hooks";
import type { RosterRow } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import type { ClubProps } from "./InClub.tsx";
import { NameDialog } from "./NameDialog.tsx";
import { PlayerOptions } from "./PlayerOptions.tsx";
import { looksIn, Who } from "./Who.tsx";

function role({ member, keeper, removed, forgotten, invited }: RosterRow): string {
  if (removed) return sayAs("in a club", "Removed");
  if (keeper) return sayAs("in a club", "Keeper");
  if (member) return sayAs("in a club", "Member");
  if (invited) return sayAs("in a club", "Invited");
  return forgotten ? "" : sayAs("in a club", "Not joined");
}

export function Roster(props: ClubProps) {
  const { club, send } = props;
  const [chosen, setChosen] = useState<RosterRow>();
  const [adding, setAdding] = useState(false);
  const removed = club.keeper ? club.roster.filter(({ removed }) => removed) : [];
  return (
    <section class="stack">
      <h2>{say("The roster")}</h2>
      {club.keeper && (
        <p class="muted">
          {say("Tap a name to invite, rename, merge or remove them, or to hand the club on.")}
        </p>
      )}
      <ul class="club-list menu">
        {[...club.roster.filter(({ removed }) => !removed), ...removed].map((row) => {
          const line = (
            <>
              <Who looks={looksIn(club, row)} /> <span class="muted">{role(row)}</span>
            </>
          );
          return (
            <li key={row.player}>
              {club.keeper
                ? (
                  <button type="button" aria-haspopup="dialog" onClick={() => setChosen(row)}>
                    {line} <Icon name="onward" />
                  </button>
                )
                : <div>{line}</div>}
            </li>
          );
        })}
      </ul>
      {club.keeper && <Button onClick={() => setAdding(true)}>{say("Add a name")}</Button>}
      {adding && (
        <NameDialog
          title={say("Add a name")}
          label={say("Name")}
          detail={say("They need never open the game. They can claim the name later.")}
          yes={say("Add")}
          onName={(name) => send("add", { name })}
          onClose={() => setAdding(false)}
        />
      )}
      {chosen && <PlayerOptions {...props} row={chosen} onClose={() => setChosen(undefined)} />}
    </section>
  );
}
