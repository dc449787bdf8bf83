import clsx from "clsx";
import { useState } from "preact/hooks";
import type { Draft, DraftColumn, DraftTable } from "../../api/types.ts";
import { say, sayAs, sayCount } from "../../app/messages.ts";
import { isolated, listed } from "../../app/words.ts";
import { Select } from "../../ui/Select.tsx";
import { Toggle } from "../../ui/Toggle.tsx";
import type { Choosing, Role } from "./choices.ts";
import "./Grid.css";

const ROLES: Record<Role, string> = {
  player: say("Player"),
  date: say("Date"),
  game: sayAs("heading over each game’s number", "Game"),
  name: say("Name"),
  score: say("Score"),
  place: say("Place"),
  ignored: say("Ignored"),
  bids_made: say("Bids made"),
  hands: say("Hands"),
  source: sayAs("heading over Online, Real cards or From a spreadsheet", "Source"),
  struck: say("Struck out"),
};
const USUAL: Role[] = ["player", "date", "game", "name", "score", "place", "ignored"];
/** A club's own workbook has the others. */
const ALL = Object.keys(ROLES) as Role[];

const tableName = ({ id }: DraftTable) => id || say("The first table");
const names = (columns: DraftColumn[]) => listed(columns.map(({ id }) => isolated(id)));

function Cells({ columns, choices, choose }: { columns: DraftColumn[] } & Choosing) {
  const roleOf = ({ id, role }: DraftColumn) => choices.columns?.[id] ?? role;
  const classOf = (column: DraftColumn) => clsx(roleOf(column) === "ignored" && "ignored");
  const roles = columns.every(({ role }) => USUAL.includes(role)) ? USUAL : ALL;
  return (
    <div class="import-grid">
      <table aria-label={say("The first rows")}>
        <thead>
          <tr>
            {columns.map((column) => (
              <td key={column.id} class={classOf(column)}>
                <Select
                  label={say("Role of {column}", { column: column.id })}
                  unlabelled
                  options={roles.map((value) => ({ value, label: ROLES[value] }))}
                  value={roleOf(column)}
                  onChange={(role) => choose({ columns: { ...choices.columns, [column.id]: role } })}
                />
              </td>
            ))}
          </tr>
          <tr>
            {columns.map((column) => (
              <th key={column.id} scope="col" class={classOf(column)} dir="auto">
                {column.heading || column.id}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {columns[0].cells.map((_, row) => (
            <tr key={row}>
              {columns.map((column) => (
                <td key={column.id} class={classOf(column)} dir="auto">{column.cells[row]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** On a phone most columns are off to the side, so this names those that matter. */
function InBrief({ columns, tables }: { columns: DraftColumn[]; tables: DraftTable[] }) {
  const [players, ignored] = ["player", "ignored"].map((role) =>
    columns.filter((each) => each.role === role)
  );
  const unread = tables.filter(({ read }) => !read).map((table) => isolated(tableName(table)));
  return (
    <div class="import-brief">
      {players.length > 0 && <p>{say("Taken for players: {names}", { names: names(players) })}</p>}
      {ignored.length > 0 && <p>{say("Ignored: {names}", { names: names(ignored) })}</p>}
      {unread.length > 0 && <p>{say("Sheets not read: {names}", { names: listed(unread) })}</p>}
    </div>
  );
}

/** The file's first rows, with each column's role above it. */
export function Grid({ draft, ...choosing }: { draft: Draft } & Choosing) {
  const { choices, choose } = choosing;
  const { tables } = draft;
  const [wanted, setWanted] = useState<string>();
  const table = tables.find(({ id }) => id === (wanted ?? draft.columns_question?.table)) ??
    tables.find(({ read }) => read) ?? tables.at(0);
  const columns = draft.columns.filter((column) => column.table === table?.id);
  return (
    <section class="import-sheet stack">
      {table && tables.length > 1 && (
        <>
          <Select
            label={say("Which sheet")}
            options={tables.map((each) => ({ value: each.id, label: tableName(each) }))}
            value={table.id}
            onChange={setWanted}
          />
          <Toggle
            label={say("Read this sheet")}
            detail={sayCount("{count} row", "{count} rows", table.rows)}
            checked={choices.tables?.[table.id] ?? table.read}
            onChange={(read) => {
              setWanted(table.id);
              choose({ tables: { ...choices.tables, [table.id]: read } });
            }}
          />
        </>
      )}
      <p class="muted">{say("Check what each column is taken for.")}</p>
      {table && <Cells key={`${table.id} ${draft.turned}`} columns={columns} {...choosing} />}
      <Toggle
        label={say("Swap rows and columns")}
        checked={choices.turned ?? draft.turned}
        onChange={(turned) => choose({ turned })}
      />
      <Toggle
        label={say("The lowest score wins")}
        checked={choices.lowest_wins ?? draft.lowest_wins}
        onChange={(lowest_wins) => choose({ lowest_wins })}
      />
      <InBrief columns={columns} tables={tables} />
    </section>
  );
}
