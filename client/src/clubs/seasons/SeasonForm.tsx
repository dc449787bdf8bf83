import { useState } from "preact/hooks";
import type { SeasonRow } from "../../api/types.ts";
import { dayAfter } from "../../app/days.ts";
import { useNavigate } from "../../app/history.ts";
import { say } from "../../app/messages.ts";
import { range } from "../../app/range.ts";
import { useUnfinished } from "../../app/useUnfinished.ts";
import { Button } from "../../ui/Button.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { Dialog } from "../../ui/Dialog.tsx";
import { Select } from "../../ui/Select.tsx";
import { TextField } from "../../ui/TextField.tsx";
import { useSubmit } from "../../ui/useSubmit.ts";
import type { ClubProps } from "../InClub.tsx";
import { clubPath } from "../paths.ts";
import { whatCounts } from "./words.ts";

const MOST_BEST_OFFERED = 52;

interface Props extends ClubProps {
  /** Left out for a new one. */
  season?: SeasonRow;
  /** With its first day, which may have changed. */
  onSaved?: (first: string) => void;
  onClose: () => void;
}

type Step = Props & { season: SeasonRow };

function End({ club, season, send, onClose }: Step) {
  const navigate = useNavigate();
  const end = () => send("end-season", { season: season.first }).then(() => navigate(clubPath(club.id)));
  return (
    <Confirm title={say("End the season today?")} yes={say("End it")} onConfirm={end} onClose={onClose}>
      {say(
        "Whoever leads is the champion. Today’s games still count in it, and the next season begins tomorrow.",
      )}
    </Confirm>
  );
}

function Drop({ season, send, onClose }: Step) {
  const drop = () => send("drop-season", { season: season.first });
  return (
    <Confirm title={say("Delete this season?")} yes={say("Delete it")} onConfirm={drop} onClose={onClose}>
      {say("Its games are kept, and count in their calendar year.")}
    </Confirm>
  );
}

const STEPS = { End, Drop };

type Draft = Pick<SeasonRow, "name" | "first" | "last" | "best">;

/** From the day after the latest season to the end of that year. */
function following({ last, best }: SeasonRow): Draft {
  const first = dayAfter(last, 1);
  return { name: null, first, last: `${first.slice(0, 4)}-12-31`, best };
}

export function SeasonForm(props: Props) {
  const { club, season, send, onSaved, onClose } = props;
  const [{ name, first, last, best }, setDraft] = useUnfinished<Draft>(
    "season",
    season ?? following(club.seasons[0]),
  );
  const [step, setStep] = useState<keyof typeof STEPS>();
  const change = (changes: Partial<Draft>) => setDraft((draft) => ({ ...draft, ...changes }));
  const [submit, error] = useSubmit(async () => {
    await send("season", { season: season?.first, name, first, last, best });
    onSaved?.(first);
    onClose();
  });
  if (season && step) {
    const Step = STEPS[step];
    return <Step {...props} season={season} />;
  }
  const counts = [...new Set([null, ...range(1, MOST_BEST_OFFERED), best])];
  const options = counts.map((value) => ({
    value,
    label: whatCounts({ best: value }) ?? say("Every game counts"),
  }));
  return (
    <Dialog title={season ? say("Change this season") : say("Add a season")} onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <TextField
          label={say("Name")}
          detail={say("With no name, it goes by its dates.")}
          autocomplete="off"
          value={name ?? ""}
          onInput={(name) => change({ name })}
        />
        <div class="club-pair">
          <TextField date label={say("First day")} value={first} onInput={(first) => change({ first })} />
          <TextField date label={say("Last day")} value={last} onInput={(last) => change({ last })} />
        </div>
        <Select
          label={say("For each player")}
          options={options}
          value={best}
          onChange={(best) => change({ best })}
        />
        {error && <p class="error" role="alert">{error}</p>}
        <Button submit kind="main">{say("Save")}</Button>
      </form>
      {season && !season.over && season.first <= club.today && season.games > 0 && (
        <Button onClick={() => setStep("End")}>{say("End the season today")}</Button>
      )}
      {season?.by_keeper && (
        <Button kind="quiet" onClick={() => setStep("Drop")}>{say("Delete this season")}</Button>
      )}
    </Dialog>
  );
}
