import type { SeasonRow } from "../../api/types.ts";
import { say } from "../../app/messages.ts";
import { useUnfinished } from "../../app/useUnfinished.ts";
import { dotted } from "../../app/words.ts";
import { WeeklySwitch } from "../../matches/WeeklySwitch.tsx";
import { MenuButton } from "../../ui/Button.tsx";
import type { ClubProps } from "../InClub.tsx";
import { SeasonForm } from "./SeasonForm.tsx";
import { seasonDates, seasonTitle, whatCounts } from "./words.ts";

/** For a keeper. A season that had a champion is changed from its own page, by way of the roll of honour. */
export function KeptSeasons(props: ClubProps) {
  const [open, setOpen] = useUnfinished<{ season?: SeasonRow } | null>("open-season", null);
  const seasons = props.club.seasons.filter(({ champions }) => !champions.length).toReversed();
  return (
    <section class="stack">
      <h2>{say("Seasons")}</h2>
      <div class="menu">
        {seasons.map((season) => (
          <MenuButton
            key={season.first}
            title={seasonTitle(season)}
            detail={dotted(seasonDates(season), whatCounts(season))}
            onClick={() => setOpen({ season })}
          />
        ))}
        <MenuButton title={say("Add a season")} onClick={() => setOpen({})} />
      </div>
      <WeeklySwitch club={props.club.id} />
      {open && <SeasonForm {...props} {...open} onClose={() => setOpen(null)} />}
    </section>
  );
}
