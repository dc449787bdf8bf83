import { useRoute } from "preact-iso";
import { clubPath } from "./clubs/paths.ts";
import { SeasonOfClub } from "./clubs/SeasonRace.tsx";
import { MatchPage } from "./matches/MatchPage.tsx";

/** A club's page shows its match, and its match shows the club's season, so neither may import the other. */
const forClub = (id: string) => ({ path: clubPath(id), below: <SeasonOfClub id={id} /> });

export default function MatchScreen() {
  const { id } = useRoute().params;
  return <MatchPage key={id} id={id} forClub={forClub} />;
}
