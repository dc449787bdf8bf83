import type { ClubPage } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { dotted, inPoints, isolated } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { MenuButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Section } from "../ui/Section.tsx";
import { inClub } from "./InClub.tsx";
import { clubPath, seasonPath } from "./paths.ts";
import { Records } from "./Records.tsx";
import { championNames, seasonName } from "./seasons/words.ts";
import { AllTime } from "./StandingsTable.tsx";
import { looksIn } from "./Who.tsx";

function RollOfHonour({ club }: { club: ClubPage }) {
  const won = club.seasons.filter(({ champions }) => champions.length);
  return (
    <Section title={say("Roll of honour")}>
      {won.length === 0 && <p class="panel">{say("The first champion is named when this season ends.")}</p>}
      {won.length > 0 && (
        <div class="menu club-honours">
          {won.map((season) => {
            const [first, ...others] = season.champions;
            return (
              <MenuButton
                key={season.first}
                href={seasonPath(club.id, season.first)}
                lead={others.length ? <Icon name="crown" /> : <Face {...looksIn(club, first)} />}
                title={championNames(season)}
                detail={dotted(isolated(seasonName(season)), inPoints(first.points))}
              />
            );
          })}
        </div>
      )}
    </Section>
  );
}

export default inClub(function HistoryScreen({ club }) {
  return (
    <Page
      wide
      title={say("Champions and records")}
      subtitle={<bdi>{club.name}</bdi>}
      back={clubPath(club.id)}
    >
      <div class="club-columns club-sections">
        <div class="stack club-sections">
          <RollOfHonour club={club} />
          <Records records={club.records} />
        </div>
        {club.standings.length > 0 && <AllTime club={club} />}
      </div>
    </Page>
  );
});
