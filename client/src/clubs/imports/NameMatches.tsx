import type { Draft, DraftName } from "../../api/types.ts";
import { say, sayCount } from "../../app/messages.ts";
import { isolated } from "../../app/words.ts";
import type { Option } from "../../ui/Choice.tsx";
import { Select } from "../../ui/Select.tsx";
import type { Choosing } from "./choices.ts";

export const mayBeOne = ({ name, near }: DraftName): string =>
  say("{name} and {other} may be one person.", { name: isolated(name), other: isolated(near ?? "") });

const alike = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

function options({ name }: DraftName, { roster, names }: Draft): Option<string | null>[] {
  const listed = roster.find((other) => alike(name, other));
  const known = new Set([...roster, ...names.flatMap(({ becomes }) => becomes ?? [])]);
  return [
    listed ? { value: listed, label: say("On the roster") } : { value: name, label: say("A new name") },
    ...[...known].filter((other) => !alike(name, other)).sort(Intl.Collator().compare)
      .map((other) => ({ value: other, label: say("Same as {name}", { name: isolated(other) }) })),
    { value: null, label: say("Not a player") },
  ];
}

export function NameMatches({ draft, choices, choose }: { draft: Draft } & Choosing) {
  const chosen = choices.names ?? {};
  return (
    <section class="stack">
      <h2>{say("Who is who")}</h2>
      <p class="muted">{say("If someone goes by another name in the club, choose it here.")}</p>
      <ul class="import-list name-matches panel">
        {draft.names.map((each) => (
          <li key={each.name}>
            <Select
              label={each.name}
              options={options(each, draft)}
              value={Object.hasOwn(chosen, each.name) ? chosen[each.name] : each.becomes}
              onChange={(name) => choose({ names: { ...chosen, [each.name]: name } })}
            />
            <span class="muted">{sayCount("{count} game", "{count} games", each.games)}</span>
            {each.near && <p class="import-near">{mayBeOne(each)}</p>}
          </li>
        ))}
      </ul>
    </section>
  );
}
