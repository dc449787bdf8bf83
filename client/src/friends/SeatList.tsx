import clsx from "clsx";
import type { ComponentChildren } from "preact";
import type { Level, TableView } from "../api/types.ts";
import { capitalised, count, isolated } from "../app/words.ts";
import { LEVELS } from "../setup/choices.tsx";
import { toastFailure } from "../ui/Toast.tsx";
import { type FriendsProps, sameName, type Sitter, sitters } from "./seats.ts";
import "./SeatList.css";

function about({ seat, name, who, level, away, minded, heir, wins }: Sitter, view: TableView): string {
  const facts = [
    seat === view.seat && "you",
    seat === view.host && "host",
    away && !heir && "away",
    minded && "a computer is playing",
    who === "open" && (view.may_host ? "or a computer" : `or a computer (${capitalised(level!)})`),
    who === "computer" && (view.may_host ? "computer" : `computer (${capitalised(level!)})`),
    heir && `${sameName(heir, name) ? "back" : isolated(heir)} from the next hand`,
    wins > 0 && count(wins, "win"),
  ];
  return facts.filter(Boolean).join(" · ") || "here";
}

/** Everyone in clockwise order, each with any controls that the viewer has over them. */
export function SeatList(
  { view, controls }: { view: TableView; controls?: (sitter: Sitter) => ComponentChildren },
) {
  return (
    <ol class="seat-list" aria-label="Seats">
      {sitters(view).map((sitter) => (
        <li key={sitter.name} class={clsx(`sitter-${sitter.who}`, sitter.away && "sitter-away")}>
          <span class="sitter-token" style={{ "--colour": `var(--seat-${sitter.seat})` }} aria-hidden="true">
            {sitter.seat + 1}
          </span>
          <span class="sitter-name">
            <bdi class="clipped">{sitter.who === "open" ? "Open seat" : sitter.name}</bdi>
            <small>{about(sitter, view)}</small>
          </span>
          {controls?.(sitter)}
        </li>
      ))}
    </ol>
  );
}

export function LevelSelect(
  { sitter: { seat, level }, send }: { sitter: Sitter } & Pick<FriendsProps, "send">,
) {
  return (
    <select
      aria-label={`Computer’s level in seat ${seat + 1}`}
      value={level!}
      onChange={({ currentTarget }) =>
        send("level", { seat, level: currentTarget.value as Level }).catch(toastFailure)}
    >
      {LEVELS.map(({ value, label }) => <option key={value} value={value}>{label}</option>)}
    </select>
  );
}
