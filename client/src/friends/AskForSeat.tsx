import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { TableView } from "../api/types.ts";
import { isolated, score } from "../app/words.ts";
import { NameField, requireName, useName } from "../settings/NameField.tsx";
import { Button } from "../ui/Button.tsx";
import { Choice } from "../ui/Choice.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { sameName, seatsToAskFor } from "./seats.ts";

interface Props {
  view: TableView;
  onAsked: (view: TableView) => void;
  onClose: () => void;
}

export function askForSeat({ id }: TableView, seat: number, name: string): Promise<TableView> {
  return answer(api.POST("/api/tables/{id}/ask", { params: { path: { id } }, body: { seat, name } }));
}

export function AskForSeat({ view, onAsked, onClose }: Props) {
  const [name, setName] = useName();
  const [picked, setPicked] = useState<number>();
  const seats = seatsToAskFor(view);
  const chosen = seats.find(({ seat }) => seat === picked) ??
    seats.find((sitter) => sitter.away && sameName(name, sitter.name)) ??
    seats.find(({ away }) => !away) ?? seats.at(0);
  const [submit, error] = useSubmit(async () =>
    onAsked(await askForSeat(view, chosen!.seat, requireName(name)))
  );
  const options = seats.map(({ seat, name, away }) => ({
    value: seat,
    label: `${isolated(name)}’s seat`,
    detail: `${away ? "Away just now" : "A computer"}, on ${score(view.totals[seat])} points`,
  }));
  return (
    <Dialog title="Ask for a seat" onClose={onClose}>
      {!chosen ? <p>Every seat has its player just now.</p> : (
        <form class="stack" onSubmit={submit}>
          <NameField value={name} error={error} onInput={setName} />
          <Choice list legend="Which seat" options={options} value={chosen.seat} onChange={setPicked} />
          <p class="muted">Once someone at the table agrees, you play from the next hand.</p>
          <Button submit kind="main">Ask the table</Button>
        </form>
      )}
    </Dialog>
  );
}
