import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { FaceName, TableView } from "../api/types.ts";
import { useMe } from "../api/useMe.ts";
import { say, sayCount } from "../app/messages.ts";
import { isolated, score } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Choice, type Option } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { NameField, requireName, useName } from "../ui/NameField.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { type Occupant, sameName, seatsToAskFor } from "./seats.ts";

interface Props {
  view: TableView;
  onAsked: (view: TableView) => void;
  onClose: () => void;
}

/** To ask for an absent person's seat under their name is to say that one is that person. */
export function askForSeat(
  view: TableView,
  seat: number,
  name: string,
  face?: FaceName | null,
): Promise<TableView> {
  const body = { seat, name, face, own: sameName(name, view.seats[seat].sitter ?? view.names[seat]) };
  return answer(api.POST("/api/tables/{id}/ask", { params: { path: { id: view.id } }, body }));
}

function describe(view: TableView, { seat, away }: Occupant): string {
  if (view.phase === "over" || view.phase === "lobby") {
    return away ? say("Away just now") : say("Free for the next game");
  }
  const [total, points] = [Math.abs(view.totals[seat]), score(view.totals[seat])];
  return away
    ? sayCount("Away just now, on {points} point", "Away just now, on {points} points", total, { points })
    : sayCount("A computer, on {points} point", "A computer, on {points} points", total, { points });
}

function promise({ phase }: TableView): string {
  return phase === "over" || phase === "lobby"
    ? say("Once someone at the table agrees, you are in the next game.")
    : say("Once someone at the table agrees, you play from the next hand.");
}

export function AskForSeat({ view, onAsked, onClose }: Props) {
  const [name, setName] = useName();
  const face = useMe().data?.face;
  const [picked, setPicked] = useState<number>();
  const seats = seatsToAskFor(view);
  const own = seats.find((occupant) => occupant.away && sameName(name, occupant.sitter!));
  const chosen = seats.find(({ seat }) => seat === picked) ?? own ?? seats.find(({ away }) => !away) ??
    seats.at(0);
  const [submit, error] = useSubmit(async () =>
    onAsked(await askForSeat(view, chosen!.seat, requireName(name), face))
  );

  function option(occupant: Occupant): Option<number> {
    const name = isolated(occupant.sitter ?? occupant.name);
    const label = occupant === own ? say("My own: I’m {name}", { name }) : say("{name}’s seat", { name });
    return { value: occupant.seat, label, detail: describe(view, occupant) };
  }

  return (
    <Dialog title={say("Ask for a seat")} onClose={onClose}>
      {!chosen ? <p>{say("Every seat has its player just now.")}</p> : (
        <form class="stack" onSubmit={submit}>
          <NameField value={name} error={error} onInput={setName} />
          <Choice
            list
            legend={say("Which seat")}
            options={seats.map(option)}
            value={chosen.seat}
            onChange={setPicked}
          />
          <p class="muted">{promise(view)}</p>
          <Button submit kind="main">{say("Ask the table")}</Button>
        </form>
      )}
    </Dialog>
  );
}
