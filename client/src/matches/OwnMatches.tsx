import { api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useHistoryState } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Section } from "../ui/Section.tsx";
import { MatchRow } from "./MatchRow.tsx";
import { NEW_MATCH_PATH } from "./paths.ts";

const SHOWN_AT_FIRST = 3;

export function StartMatch() {
  return (
    <MenuButton
      href={NEW_MATCH_PATH}
      lead={<Icon name="cards" />}
      title={say("Start a match")}
      detail={say("The same cards for everyone, in their own time")}
    />
  );
}

/** For Together: the reader's latest. */
export function OwnMatches() {
  const matches = useAnswer(() => api.GET("/api/matches")).data?.matches ?? [];
  const [whole, setWhole] = useHistoryState("all-matches", false);
  const shown = whole ? matches : matches.slice(0, SHOWN_AT_FIRST);
  if (!matches.length) return null;
  return (
    <Section title={say("Matches")}>
      <div class="menu">{shown.map((match) => <MatchRow key={match.id} match={match} />)}</div>
      {shown.length < matches.length && (
        <Button kind="quiet" onClick={() => setWhole(true)}>{say("Earlier matches")}</Button>
      )}
    </Section>
  );
}
