import clsx from "clsx";
import { api } from "../api/client.ts";
import type { ListedGame } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { gameTitle, useTabTitle } from "../app/title.ts";
import { CardFan } from "../cards/CardFan.tsx";
import { useCalendar } from "../daily/useCalendar.ts";
import { dealName, INVITATION, todaysState } from "../daily/words.ts";
import { gamePath, standing } from "../games/describe.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import "./HomeScreen.css";

const LINKS = {
  "/learn": "Learn to play",
  "/pad": "Score pad",
  "/games": "My games",
  "/rules": "Rules",
  "/settings": "Settings",
};

/** The top of the menu is always filled, so that nothing below it moves when the player's games arrive. */
function FirstEntry({ game }: { game?: ListedGame }) {
  if (!game) {
    return <MenuButton href="/learn" title="New to the game?" detail="Start here, with one guided hand" />;
  }
  const entry = { href: gamePath(game), detail: standing(game) };
  return game.status === "over"
    ? <MenuButton {...entry} title="Your last game" />
    : <MenuButton {...entry} kind="main" title="Continue" />;
}

function DailyEntry() {
  const { data: calendar } = useCalendar();
  return (
    <MenuButton
      href="/daily"
      title={calendar ? dealName(calendar, calendar.today) : "Daily Deal"}
      detail={calendar ? todaysState(calendar) : INVITATION}
    />
  );
}

export default function HomeScreen() {
  const { data, failure } = useAnswer(() => api.GET("/api/games"));
  const unfinished = data?.games.find(({ status }) => status !== "over");
  const latest = unfinished ?? data?.games[0];
  const waiting = !data && !failure;
  useTabTitle();
  return (
    <main class="home">
      <header class="home-title">
        <CardFan cards={["AS", "7C", "QH"]} />
        <h1>
          {gameTitle.replace(/!$/, "")}
          <span>!</span>
        </h1>
        <p>Call your tricks. Take exactly that many.</p>
      </header>
      <nav class="stack" aria-label="Main">
        <div class={clsx("stack", waiting ? "home-waiting" : !latest && "home-newcomer")}>
          <FirstEntry game={latest} />
        </div>
        <DailyEntry />
        <MenuButton
          kind={waiting || unfinished ? "plain" : "main"}
          href="/new"
          title="Play the computer"
          detail="Easy, Normal or Sharp"
        />
        <MenuButton href="/friends" title="Play with friends" detail="Start a table, or enter a code" />
        <div class="home-links row">
          {Object.entries(LINKS).map(([path, name]) => (
            <Button key={path} kind="quiet" href={path}>{name}</Button>
          ))}
        </div>
      </nav>
    </main>
  );
}
