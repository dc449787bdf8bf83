import type { ClubPage, SeasonPage } from "../../api/types.ts";
import { say } from "../../app/messages.ts";
import { Podium, splitAtPodium } from "../../sheet/Podium.tsx";
import { looksIn } from "../Who.tsx";
import { tieBreak, whoIsChampion } from "./words.ts";
import "./Champion.css";

/** For the felt: how a season ended. */
export function Champion({ club, page, above }: { club: ClubPage; page: SeasonPage; above?: string }) {
  const places = page.standings.map((row) => ({
    ...looksIn(club, row),
    rank: row.place,
    total: row.points,
    you: row.player === club.you,
  }));
  return (
    <div class="champion">
      {above && <p class="muted">{above}</p>}
      <h2>{say("{result}!", { result: whoIsChampion(page.season, club.you) })}</h2>
      {tieBreak(page) && <p class="muted">{tieBreak(page)}</p>}
      <Podium places={splitAtPodium(places)[0]} />
    </div>
  );
}
