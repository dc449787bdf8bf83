import { phoneOnly } from "../api/onPhone.ts";
import { hasServer } from "../app/address.ts";
import { CHALLENGE_PATH } from "../app/challengeLinks.ts";
import { say } from "../app/messages.ts";
import { Face } from "../cards/Face.tsx";
import { OwnClubs } from "../clubs/OwnClubs.tsx";
import { OwnMatches, StartMatch } from "../matches/OwnMatches.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { NeedsHost } from "../ui/NeedsHost.tsx";
import { NeedsSignal } from "../ui/NeedsSignal.tsx";
import { Page } from "../ui/Page.tsx";
import { TABS } from "../ui/Tabs.tsx";
import { Tile } from "../ui/Tile.tsx";
import { StartTable } from "./StartTable.tsx";
import "./TogetherScreen.css";

const FACES = ["fox", "owl", "frog", "panda"] as const;

function Friends() {
  return (
    <div class="together-friends stack">
      <div class="together-faces">
        {FACES.map((face, seat) => <Face key={face} seat={seat} name={face} face={face} />)}
      </div>
      <p>{say("Everyone plays on their own phone. Computers fill any empty seats.")}</p>
      <StartTable />
      <Button kind="outline" href="/join">{say("Join with a code")}</Button>
    </div>
  );
}

export default function TogetherScreen() {
  if (phoneOnly.value) {
    return (
      <Page tab="together" title={TABS.together.name}>
        <NeedsSignal />
      </Page>
    );
  }
  return (
    <Page tab="together" title={TABS.together.name} hero={hasServer && <Friends />}>
      {hasServer && <StartMatch />}
      <div class="menu-tiles">
        <Tile href="/pad" title={say("Score pad")} detail={say("For real cards")}>
          <Icon name="pencil" />
        </Tile>
        {!hasServer && (
          <Tile
            href={CHALLENGE_PATH}
            title={say("Open a challenge")}
            detail={say("The link that you were sent")}
          >
            <Icon name="cards" />
          </Tile>
        )}
        {hasServer && (
          <Tile href="/watch" title={say("Big screen")} detail={say("Show a table on a TV")}>
            <Icon name="screen" />
          </Tile>
        )}
      </div>
      {hasServer && <OwnClubs />}
      <OwnMatches />
      {!hasServer && <NeedsHost />}
    </Page>
  );
}
