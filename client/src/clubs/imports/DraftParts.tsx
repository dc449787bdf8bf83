import type { Draft, DraftRemark } from "../../api/types.ts";
import { say, sayCount } from "../../app/messages.ts";
import { Disclosure } from "../../ui/Disclosure.tsx";
import { dateName } from "../words.ts";
import { LongList } from "./LongList.tsx";
import { mayBeOne } from "./NameMatches.tsx";

/** The games that confirming would add, and how many of the club's it would replace or move. */
export function tally(draft?: Draft) {
  const coming = draft?.games.filter((game) => !game.already_there) ?? [];
  const fresh = coming.filter(({ change }) => change?.action !== "replace");
  return { fresh, changed: coming.length - fresh.length + (draft?.moved ?? 0) };
}

export function Summary({ draft }: { draft: Draft }) {
  const { fresh } = tally(draft);
  const days = fresh.flatMap((game) => game.date ?? []);
  const changed = draft.games.filter((game) => game.change).length;
  const known = draft.games.filter((game) => game.already_there && !game.change).length;
  const near = draft.names.find((each) => each.near);
  return (
    <div class="import-summary" role="status">
      <h2>
        {fresh.length ? sayCount("{count} new game", "{count} new games", fresh.length) : say("No new games")}
      </h2>
      {days[0] !== days.at(-1) && (
        <p>{say("From {first} to {last}", { first: dateName(days[0]), last: dateName(days.at(-1)!) })}</p>
      )}
      {changed > 0 && <p>{sayCount("{count} game has changed.", "{count} games have changed.", changed)}</p>}
      {known > 0 && (
        <p>
          {sayCount("{count} game is in the club already.", "{count} games are in the club already.", known)}
        </p>
      )}
      {draft.moved > 0 && <p>{say("Some are in another order there, which will be put right.")}</p>}
      {near && <p class="import-near">{mayBeOne(near)} {say("If so, say so below.")}</p>}
    </div>
  );
}

export function Problems({ problems }: { problems: DraftRemark[] }) {
  if (!problems.length) return null;
  return (
    <section class="import-problems panel stack">
      <h3>{sayCount("{count} row could not be read", "{count} rows could not be read", problems.length)}</h3>
      <LongList items={problems}>{(problem) => problem.message}</LongList>
      <p class="muted">
        {say("Mend the file and bring it in again, now or later. No game is added twice.")}
      </p>
    </section>
  );
}

export function PassedOver({ remarks }: { remarks: DraftRemark[] }) {
  if (!remarks.length) return null;
  return (
    <Disclosure title={say("Rows passed over")}>
      <LongList items={remarks}>{(remark) => remark.message}</LongList>
    </Disclosure>
  );
}
