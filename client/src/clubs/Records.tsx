import type { ClubRecord } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { dotted, isolated, score } from "../app/words.ts";
import { Section } from "../ui/Section.tsx";
import { dateName } from "./words.ts";

const FEATS: Record<ClubRecord["feat"], string> = {
  highest_score: say("Highest score"),
  widest_win: say("Widest winning margin"),
  wins_in_a_row: say("Most wins in a row"),
  most_bids_made: say("Most bids made in a game"),
};

export function Records({ records }: { records: ClubRecord[] }) {
  if (!records.length) return null;
  return (
    <Section title={say("Records")}>
      <dl class="club-records panel stack">
        {records.map(({ feat, name, value, day }) => (
          <div key={feat}>
            <dt>{FEATS[feat]}</dt>
            <dd class="muted">{dotted(isolated(name), day && dateName(day))}</dd>
            <dd>{score(value)}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
