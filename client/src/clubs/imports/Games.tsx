import type { DraftChange, DraftGame, DraftResult } from "../../api/types.ts";
import { say } from "../../app/messages.ts";
import { dotted, score } from "../../app/words.ts";
import { Icon } from "../../ui/Icon.tsx";
import { Select } from "../../ui/Select.tsx";
import { dateName } from "../words.ts";
import type { Choosing } from "./choices.ts";
import { LongList } from "./LongList.tsx";

function Result({ result: { date, totals, winners }, note }: { result: DraftResult; note?: string | false }) {
  return (
    <div>
      <p class="muted">{dotted(note, dateName(date))}</p>
      <p class="import-totals">
        {Object.entries(totals).map(([name, total]) => (
          <span key={name} class={winners.includes(name) ? "winner" : undefined}>
            {winners.includes(name) && <Icon name="crown" />}
            <bdi>{name}</bdi> {score(total)}
            {winners.includes(name) && <span class="visually-hidden">{` (${say("Winner")})`}</span>}
            {" "}
          </span>
        ))}
      </p>
    </div>
  );
}

function Change({ game, change, choices, choose }: { game: DraftGame; change: DraftChange } & Choosing) {
  return (
    <div class="import-change stack">
      <Result
        result={change.was}
        note={change.corrected ? say("As corrected in the club") : say("In the club")}
      />
      <Result result={game} note={say("In the file")} />
      <Select<DraftChange["action"]>
        label={say("What to do with game {number}", { number: change.number })}
        unlabelled
        options={[
          { value: "replace", label: say("Take the file’s") },
          { value: "keep", label: say("Keep the club’s") },
          { value: "add", label: say("These are two games") },
        ]}
        value={choices.changes?.[change.number] ?? change.action}
        onChange={(action) => choose({ changes: { ...choices.changes, [change.number]: action } })}
      />
    </div>
  );
}

/** A keeper's corrections come first, as only they need a decision. */
export function Changes({ games, ...choosing }: { games: DraftGame[] } & Choosing) {
  const changed = games.flatMap((game) => game.change ? [{ game, change: game.change }] : [])
    .sort((one, other) => Number(other.change.corrected) - Number(one.change.corrected));
  if (!changed.length) return null;
  return (
    <section class="stack">
      <h2>{say("Changed games")}</h2>
      <div class="panel stack">
        <LongList items={changed}>{(each) => <Change {...each} {...choosing} />}</LongList>
      </div>
    </section>
  );
}

export function NewGames({ games }: { games: DraftGame[] }) {
  if (!games.length) return null;
  return (
    <div class="panel stack">
      <LongList items={games}>
        {(game) => <Result result={game} note={game.struck && say("Struck out")} />}
      </LongList>
    </div>
  );
}
