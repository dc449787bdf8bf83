import { answer, api, Refusal } from "../api/client.ts";
import { nodesInReach, phoneOnly } from "../api/onPhone.ts";
import type { ListedGame, MyGames } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { hasServer } from "../app/address.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { gamePath } from "../app/paths.ts";
import { learned } from "../app/preferences.ts";
import { standing } from "../app/standing.ts";
import { gameTitle, useTabTitle } from "../app/title.ts";
import { dotted, LEVEL_NAMES } from "../app/words.ts";
import { CardFan } from "../cards/CardFan.tsx";
import { Face } from "../cards/Face.tsx";
import { Calls } from "../clubs/Calls.tsx";
import { useCalendar } from "../daily/useCalendar.ts";
import { MatchTiles } from "../matches/MatchTiles.tsx";
import { recentPad } from "../pad/recent.ts";
import { lastSolo } from "../setup/lastRules.ts";
import { lengthOf } from "../setup/lengths.ts";
import { dealSolo, soloComputers, soloRules } from "../setup/solo.ts";
import { Banner } from "../ui/Banner.tsx";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { NeedsSignal } from "../ui/NeedsSignal.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { Tile } from "../ui/Tile.tsx";
import { DailyTile } from "./DailyTile.tsx";
import { NextLevel } from "./NextLevel.tsx";
import { OfflineNotes } from "./OfflineNotes.tsx";
import { lastTableEntry } from "./lastTableEntry.ts";
import "./PlayScreen.css";

const OUT_OF_REACH = say(
  "No connection. Games need the server, but an open score pad works without.",
);
const MOST_FACES = 3;

interface Entry {
  href: string;
  title: string;
  detail: string;
  game?: ListedGame;
}

const askGames = () => api.GET("/api/games");

/** The game last played, unless a score pad has been open since. This browser knows its pads without the server. */
function unfinished(games?: MyGames): Entry | undefined {
  const game = games?.resume;
  const pad = recentPad();
  if (pad && (!game || pad.openedAt > game.played_at * 1000)) return pad.entry;
  if (game) return { href: gamePath(game), title: say("Continue"), detail: standing(game), game };
  if (!games && !hasServer) return lastTableEntry();
}

function nextGame(): string {
  const { seats, level } = lastSolo.value;
  return dotted(
    lengthOf(soloRules())?.game ?? say("House rules"),
    sayCount("{count} {level} computer", "{count} {level} computers", seats - 1, {
      level: LEVEL_NAMES[level],
    }),
  );
}

/** The first few who sit across the table, in the open game or the next. */
function Opponents({ game }: { game?: ListedGame }) {
  const faces = game
    ? game.names.map((name, seat) => ({ name, seat, computer: game.levels[seat] !== null }))
      .filter(({ seat }) => seat !== game.seat)
    : soloComputers();
  return (
    <div class="play-faces">
      {faces.slice(0, MOST_FACES).map((face) => <Face key={face.seat} {...face} />)}
    </div>
  );
}

function Felt({ games, resume }: { games?: MyGames; resume?: Entry }) {
  const navigate = useNavigate();

  async function play() {
    // A tap that comes before the list of games must not deal a second game over an open one.
    const open = resume ?? unfinished(games ?? await answer(askGames()));
    navigate(open?.href ?? await dealSolo().catch(toSetup));
  }

  return (
    <header class="play-felt on-felt">
      <h1>
        {gameTitle.replace(/!$/, "")}
        <span>!</span>
      </h1>
      <div class="play-table">
        <Opponents game={resume?.game} />
        <CardFan cards={["AS", "7C", "QH"]} />
      </div>
      <Button kind="main" onClick={play}>{resume?.title ?? sayAs("deal a game", "Play")}</Button>
      <div class="play-next">
        <p class="muted">{resume?.detail ?? nextGame()}</p>
        <Button kind="quiet" href="/new">
          {resume ? say("New game") : sayAs("the next game", "Change")} <Icon name="onward" />
        </Button>
      </div>
    </header>
  );
}

/** Rules last used with real cards may not suit a screen. Set-up says why, and has the way to change them. */
function toSetup(failure: Error): string {
  if (failure instanceof Refusal && failure.reason === "bad_rules") return "/new";
  throw failure;
}

function ClubCalls({ except }: { except?: string }) {
  const { data: clubs } = useAnswer(() => api.GET("/api/clubs"));
  return <>{clubs?.map((club) => <Calls key={club.id} club={club} except={except} />)}</>;
}

export default function PlayScreen() {
  const { data: games, failure } = useAnswer(askGames, [nodesInReach.value]);
  const calendar = useCalendar().data;
  const resume = unfinished(games);
  const nothingPlayed = games?.games.length === 0 && calendar?.days.length === 0;
  useTabTitle();
  return (
    <>
      <main class="play">
        <Banner>{hasServer && failure && OUT_OF_REACH}</Banner>
        <Felt games={games} resume={resume} />
        {/* People who are waiting come first. Whatever else arrives late comes last, so that it moves nothing. */}
        {phoneOnly.value
          ? (
            <div class="play-more stack">
              <div class="menu-tiles">
                <DailyTile calendar={calendar} />
              </div>
              <NeedsSignal />
            </div>
          )
          : (
            <div class="play-more stack">
              {hasServer && <ClubCalls except={resume?.href} />}
              <div class="menu-tiles">
                <DailyTile calendar={calendar} />
                {hasServer
                  ? (
                    <Tile href="/together" title={say("Friends")} detail={say("Start or join")}>
                      <Icon name="people" />
                    </Tile>
                  )
                  : (
                    <Tile href="/pad" title={say("Score pad")} detail={say("For real cards")}>
                      <Icon name="pencil" />
                    </Tile>
                  )}
                <MatchTiles />
              </div>
              {nothingPlayed && !resume && !learned.value && (
                <MenuButton
                  kind="calling"
                  href="/learn"
                  lead={<Icon name="book" />}
                  title={say("New to the game?")}
                  detail={say("Play a guided hand")}
                />
              )}
              <OfflineNotes />
              {games && !nothingPlayed && !resume && <NextLevel finished={games.finished} />}
              {nothingPlayed && hasServer && (
                <Button kind="quiet" href="/recover">
                  <Icon name="key" /> {say("I have a key")}
                </Button>
              )}
            </div>
          )}
      </main>
      <Tabs current="play" />
    </>
  );
}
