import { useId, useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { ClubPage, Correction, GameRow } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Button, IconButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Select } from "../ui/Select.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import "../ui/TextField.css";
import "./CorrectGame.css";

const FEWEST_PLAYERS = 2;

interface Line {
  player: number;
  /** As typed. */
  total: string;
}

interface LinesProps {
  club: ClubPage;
  lines: Line[];
  onChange: (lines: Line[]) => void;
}

function Totals({ club, lines, onChange }: LinesProps) {
  const inGame = (number: number) => lines.some(({ player }) => player === number);
  const options = club.roster.filter(({ player, removed }) => !removed || inGame(player))
    .map(({ player, name }) => ({ value: player, label: name }));
  const absent = options.find(({ value }) => !inGame(value));
  return (
    <>
      {lines.map((line, place) => {
        const name = options.find(({ value }) => value === line.player)?.label ?? "";
        const change = (changes: Partial<Line>) => onChange(lines.with(place, { ...line, ...changes }));
        return (
          <div key={place} class="correction-line text-field">
            <Select
              label={say("Player {number}", { number: place + 1 })}
              unlabelled
              options={options}
              value={line.player}
              onChange={(player) => change({ player })}
            />
            <input
              type="number"
              required
              aria-label={say("Total for {name}", { name })}
              value={line.total}
              onInput={({ currentTarget }) => change({ total: currentTarget.value })}
            />
            <IconButton
              icon="close"
              label={say("Take off {name}", { name })}
              disabled={lines.length <= FEWEST_PLAYERS}
              onClick={() => onChange(lines.toSpliced(place, 1))}
            />
          </div>
        );
      })}
      {absent && (
        <Button
          kind="quiet"
          onClick={() => onChange([...lines, { player: absent.value, total: "" }])}
        >
          {say("Add a player")}
        </Button>
      )}
    </>
  );
}

export function CorrectGame({ club, game, onClose }: { club: ClubPage; game: GameRow; onClose: () => void }) {
  const dayId = useId();
  const [day, setDay] = useState(game.day);
  const [lines, setLines] = useState(game.scores.map(({ player, total }) => ({ player, total: `${total}` })));

  async function correct(body: Correction) {
    const params = { path: { id: club.id, number: game.number } };
    await answer(api.POST("/api/clubs/{id}/games/{number}", { params, body }));
    onClose();
  }

  const [submit, error] = useSubmit(() =>
    correct({ day, totals: lines.map(({ player, total }) => ({ player, total: Number(total) })) })
  );
  return (
    <Dialog title={say("Correct this game")} onClose={onClose}>
      <form class="correction stack" onSubmit={submit}>
        <div class="text-field">
          <label for={dayId}>{say("Played on")}</label>
          <input
            id={dayId}
            type="date"
            min="1900-01-01"
            required={game.day !== null}
            value={day ?? ""}
            onInput={(e) => setDay(e.currentTarget.value || null)}
          />
        </div>
        <b>{say("Players and totals")}</b>
        <Totals club={club} lines={lines} onChange={setLines} />
        {error && <p class="error" role="alert">{error}</p>}
        <Button submit kind="main">{say("Save")}</Button>
      </form>
      <Button onClick={() => correct({ struck: !game.struck })}>
        {game.struck ? say("Count this game again") : say("Strike out this game")}
      </Button>
      <p class="muted">
        {say(
          "A game that is struck out stays in the list, and counts for nothing. Ratings are worked out again.",
        )}
      </p>
    </Dialog>
  );
}
