import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { answer, api, Refusal } from "../../api/client.ts";
import { patiently } from "../../api/transmit.ts";
import type { ImportChoices } from "../../api/types.ts";
import { useAnswer } from "../../api/useAnswer.ts";
import { useRefresh } from "../../api/useRefresh.ts";
import { useHistoryState, useNavigate, useReturn } from "../../app/history.ts";
import { say, sayCount } from "../../app/messages.ts";
import { Banner } from "../../ui/Banner.tsx";
import { Button } from "../../ui/Button.tsx";
import { Page } from "../../ui/Page.tsx";
import { Unanswered } from "../../ui/Status.tsx";
import { toast } from "../../ui/Toast.tsx";
import { clubPath } from "../paths.ts";
import { isAnswered } from "./choices.ts";
import { PassedOver, Problems, Summary, tally } from "./DraftParts.tsx";
import { Changes, NewGames } from "./Games.tsx";
import { Grid } from "./Grid.tsx";
import { NameMatches } from "./NameMatches.tsx";
import { Questions } from "./Questions.tsx";

/** Why a draft is refused whatever is chosen: it has been added, or has made way for later ones. */
const GONE = ["not_now", "not_found"];

/** What a file was found to hold, for its keeper to check and put right before any of it is added. */
export function DraftPage({ id, draftId }: { id: string; draftId: string }) {
  const { path } = useLocation();
  const navigate = useNavigate();
  const returnTo = useReturn();
  const [choices, setChoices] = useHistoryState<ImportChoices>("import", {});
  const [adding, setAdding] = useState(false);
  const choosing = {
    choices,
    choose: (more: ImportChoices) => adding || setChoices({ ...choices, ...more }),
  };
  const asked = { params: { path: { id, import: draftId } }, body: choices, ...patiently };
  const preview = useAnswer(() => api.POST("/api/clubs/{id}/imports/{import}/preview", asked), [choices]);
  // Another tab may have added these games meanwhile.
  useRefresh(preview);
  const { current, failure, retry } = preview;
  const isGone = failure instanceof Refusal && GONE.includes(failure.reason);
  const draft = isGone ? undefined : preview.data;
  // The rest waits for the answers, without which it would show too few games.
  const shown = draft && isAnswered(draft) ? draft : undefined;
  const { fresh, changed } = tally(shown);

  async function confirm() {
    setAdding(true);
    await answer(api.POST("/api/clubs/{id}/imports/{import}/confirm", asked)).finally(() => setAdding(false));
    const added = sayCount("{count} game was added.", "{count} games were added.", fresh.length);
    toast(changed ? say("The changes have been made.") : added);
    navigate(clubPath(id), true);
  }

  const unread = shown?.problems.length ?? 0;
  const confirming = (
    <>
      {unread > 0 && (
        <p class="import-unread">
          {sayCount("{count} row could not be read", "{count} rows could not be read", unread)}
        </p>
      )}
      <Button kind="main" disabled={!current} onClick={confirm}>
        {!changed
          ? sayCount("Add {count} game", "Add {count} games", fresh.length)
          : fresh.length
          ? say("Add {added} and change {changed}", { added: fresh.length, changed })
          : sayCount("Change {count} game", "Change {count} games", changed)}
      </Button>
    </>
  );
  const leaving = (
    <>
      {isGone && <Button kind="main" href={clubPath(id)}>{say("Open the club")}</Button>}
      <Button onClick={() => returnTo(path)}>{say("Choose another file")}</Button>
    </>
  );
  const footer = fresh.length || changed ? confirming : (shown || failure) && leaving;
  return (
    <Page title={say("What was read")} back={path} footer={footer}>
      <Banner>{adding ? say("One moment") : draft && !current && !failure && say("Reading…")}</Banner>
      {(failure || !draft) && <Unanswered failure={failure} retry={retry} />}
      {draft && <Questions draft={draft} {...choosing} />}
      {draft && <Grid draft={draft} {...choosing} />}
      {shown && (
        <div class="import-results stack" aria-busy={!current}>
          <Summary draft={shown} />
          <NewGames games={fresh.filter((game) => !game.change)} />
          <Changes games={shown.games} {...choosing} />
          <Problems problems={shown.problems} />
          {shown.names.length > 0 && <NameMatches draft={shown} {...choosing} />}
          <PassedOver remarks={shown.passed_over} />
        </div>
      )}
    </Page>
  );
}
