import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { answer, api } from "../../api/client.ts";
import { patiently } from "../../api/transmit.ts";
import type { ImportChoices } from "../../api/types.ts";
import { useAnswer } from "../../api/useAnswer.ts";
import { useNavigate, useReturn } from "../../app/history.ts";
import { say, sayCount } from "../../app/messages.ts";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { Unanswered } from "../../ui/Status.tsx";
import { toast } from "../../ui/Toast.tsx";
import { clubPath } from "../paths.ts";
import { DateChoice, Games, PassedOver, Problems, Summary } from "./DraftParts.tsx";
import { type Matches, NameMatches } from "./NameMatches.tsx";

/** What a file was found to hold, for its keeper to check before any of it is added. */
export function DraftPage({ id, draftId }: { id: string; draftId: string }) {
  const { path } = useLocation();
  const navigate = useNavigate();
  const returnTo = useReturn();
  const [dates, setDates] = useState<ImportChoices["dates"]>(null);
  const [names, setNames] = useState<Matches>({});
  const asked = { params: { path: { id, import: draftId } }, body: { dates, names }, ...patiently };
  const { data, failure, retry } = useAnswer(
    async () => {
      const call = await api.POST("/api/clubs/{id}/imports/{import}/preview", asked);
      return { ...call, data: call.data && { draft: call.data, dated: dates !== null } };
    },
    [dates, names],
  );
  const draft = data?.draft;
  // The rest waits for the day and month, without which it would show too few games.
  const shown = draft && (data.dated || !draft.date_question) ? draft : undefined;
  const fresh = shown?.games.filter((game) => !game.already_there) ?? [];

  async function add() {
    await answer(api.POST("/api/clubs/{id}/imports/{import}/confirm", asked));
    toast(sayCount("{count} game was added.", "{count} games were added.", fresh.length));
    navigate(clubPath(id), true);
  }

  const unread = shown?.problems.length ?? 0;
  const adding = (
    <>
      {unread > 0 && (
        <p class="import-unread">
          {sayCount("{count} row could not be read", "{count} rows could not be read", unread)}
        </p>
      )}
      <Button kind="main" onClick={add}>
        {sayCount("Add {count} game", "Add {count} games", fresh.length)}
      </Button>
    </>
  );
  const leaving = <Button onClick={() => returnTo(path)}>{say("Choose another file")}</Button>;
  const footer = fresh.length ? adding : (shown || failure) && leaving;
  return (
    <Page title={say("What was read")} back={path} footer={footer}>
      {(failure || !draft) && <Unanswered failure={failure} retry={retry} />}
      {draft?.date_question && (
        <DateChoice
          question={draft.date_question}
          value={dates}
          onChange={setDates}
        />
      )}
      {shown && (
        <>
          <Summary games={shown.games} fresh={fresh} />
          <Problems problems={shown.problems} />
          {shown.names.length > 0 && <NameMatches draft={shown} chosen={names} onChange={setNames} />}
          <Games games={fresh} />
          <PassedOver remarks={shown.passed_over} />
        </>
      )}
    </Page>
  );
}
