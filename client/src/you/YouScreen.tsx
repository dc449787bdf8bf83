import { useEffect, useState } from "preact/hooks";
import { api } from "../api/client.ts";
import { lastProfile, phoneOnly } from "../api/onPhone.ts";
import type { MyGames } from "../api/types.ts";
import { useMe } from "../api/useMe.ts";
import { useReady } from "../api/useReady.ts";
import { useSkill } from "../api/useSkill.ts";
import { hasServer } from "../app/address.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { dotted, isolated } from "../app/words.ts";
import { CardFan } from "../cards/CardFan.tsx";
import { Face } from "../cards/Face.tsx";
import { useCalendar } from "../daily/useCalendar.ts";
import { Week } from "../daily/Week.tsx";
import { GameList } from "../games/GameList.tsx";
import { useGames } from "../games/useGames.ts";
import { Advice } from "../progress/Advice.tsx";
import { KeyOffer } from "../settings/KeyOffer.tsx";
import { Button } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { NeedsSignal } from "../ui/NeedsSignal.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, Problem } from "../ui/Status.tsx";
import { YourSkill } from "./YourSkill.tsx";
import "./YouScreen.css";

const COACH_WAIT_MS = 700;

const unbroken = (phrase: string) => phrase.replaceAll(" ", "\u00a0");

function record({ finished, wins }: MyGames): string {
  return dotted(
    finished > 0 && unbroken(sayCount("{count} game", "{count} games", finished)),
    wins > 0 && unbroken(sayCount("{count} won", "{count} won", wins)),
  );
}

function NoGames() {
  return (
    <div class="no-games stack">
      <CardFan cards={["2C", "3D", "4S"]} />
      <p>{say("No games yet. Each one you play is kept here, finished or not.")}</p>
      <Button kind="main" href="/">{say("Play a game")}</Button>
      {hasServer && <Button kind="quiet" href="/recover">{say("I have a key")}</Button>}
    </div>
  );
}

export default function YouScreen() {
  const [me, games, daily] = [useMe(), useGames(), useCalendar()];
  const progress = useReady(() => api.GET("/api/progress"));
  const skill = useSkill();
  // All at once, so that no row moves. The coach can take long, so it is waited for only a moment.
  const [impatient, setImpatient] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setImpatient(true), COACH_WAIT_MS);
    return () => clearTimeout(timer);
  }, []);
  const awaited = impatient ? [me, daily] : [me, daily, progress, skill];
  const mine = awaited.every(({ data, failure }) => data || failure) ? games.data : undefined;
  const hasPlayed = mine && (mine.hands > 0 || !!skill.data?.skill);
  const { name, face } = me.data ?? lastProfile();
  return (
    <Page
      tab="you"
      title={name ? isolated(name) : sayAs("tab", "You")}
      subtitle={mine && record(mine)}
      lead={<Face seat={0} name={name ?? sayAs("tab", "You")} face={face} />}
      action={
        <Button kind="quiet" class="you-settings" href="/settings">
          <Icon name="sliders" /> {say("Settings")}
        </Button>
      }
      hero={hasPlayed && <YourSkill asked={skill} />}
      wide
    >
      {games.failure ? <Problem message={games.failure.message} retry={games.retry} /> : !mine && <Loading />}
      {mine && (
        <div class="you panels">
          <div class="stack">
            {phoneOnly.value
              ? <NeedsSignal />
              : hasPlayed
              ? <Advice progress={progress} skill={skill.data} />
              : !mine.games.length && <NoGames />}
            {daily.data && <Week calendar={daily.data} />}
            {hasServer && !phoneOnly.value && me.data?.offer_key && <KeyOffer />}
          </div>
          {mine.games.length > 0 && <GameList {...mine} showOlder={games.showOlder} remove={games.remove} />}
        </div>
      )}
    </Page>
  );
}
