import clsx from "clsx";
import type { ComponentChildren } from "preact";
import type { ClubPage } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { playerPath } from "./paths.ts";
import { looksIn, Who } from "./Who.tsx";
import "./Ranking.css";

export interface Column<Row> {
  title: string;
  cell: (row: Row) => ComponentChildren;
  /** Left out where the table is narrow. */
  extra?: boolean;
  /** The figure that matters most. */
  main?: boolean;
}

interface Props<Row> {
  club: ClubPage;
  label: string;
  rows: Row[];
  columns: Column<Row>[];
}

/** Figures by name. Each name leads to that player's page. */
export function Ranking<Row extends { player: number; name: string; place?: number | null }>(
  { club, label, rows, columns }: Props<Row>,
) {
  const placed = rows.some(({ place }) => place);
  return (
    <div class="ranking">
      <table aria-label={label}>
        <thead>
          <tr>
            <th scope="col" colSpan={placed ? 2 : 1}>
              <span class="visually-hidden">{say("Name")}</span>
            </th>
            {columns.map(({ title, extra }) => (
              <th key={title} scope="col" class={clsx(extra && "ranking-extra")}>{title}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.player} class={clsx(row.player === club.you && "ranking-you")}>
              {placed && <td class="ranking-place">{row.place}</td>}
              <th scope="row">
                <a href={playerPath(club.id, row.player)}>
                  <Who looks={looksIn(club, row)} called={row.player === club.you ? say("You") : row.name} />
                </a>
              </th>
              {columns.map(({ title, cell, extra, main }) => (
                <td key={title} class={clsx(extra && "ranking-extra", main && "ranking-main")}>
                  {cell(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
