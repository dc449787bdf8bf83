import { useMemo } from "preact/hooks";
import type { RuleChanges } from "../api/types.ts";
import { remembered } from "../app/remembered.ts";
import { inClub } from "../clubs/InClub.tsx";
import { clubPath } from "../clubs/paths.ts";
import { NewPad } from "./NewPad.tsx";

const BLANK: { lines: string[]; dealer?: number | null; rules?: RuleChanges } = { lines: [] };

/** A new pad whose names come from a club's roster, and whose games count for the club. */
export default inClub(function ClubPadScreen({ club, send }) {
  const draft = useMemo(() => remembered(`club-pad-${club.id}`, BLANK), [club.id]);
  const { lines, dealer = null, rules = club.rules } = draft.value;

  const absent = new Set(club.standings.filter(({ absent }) => absent).map(({ player }) => player));
  const roster = club.roster.filter(({ removed, forgotten }) => !removed && !forgotten)
    .toSorted((one, other) => Number(absent.has(one.player)) - Number(absent.has(other.player)));

  async function adopt(room: string) {
    await send("rooms", { room });
    draft.value = BLANK;
  }

  return (
    <NewPad
      back={clubPath(club.id)}
      lines={lines}
      onLines={(lines) => draft.value = { ...draft.value, lines }}
      roster={roster.map(({ name }) => name)}
      dealer={dealer}
      onDealer={(dealer) => draft.value = { ...draft.value, dealer }}
      rules={rules}
      onRules={(rules) => draft.value = { ...draft.value, rules }}
      onOpened={adopt}
    />
  );
});
