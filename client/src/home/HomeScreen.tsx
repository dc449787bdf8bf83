import clsx from "clsx";
import { api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { gameTitle, useTabTitle } from "../app/title.ts";
import { CardFan } from "../cards/CardFan.tsx";
import { gamePath, standing } from "../games/describe.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import "./HomeScreen.css";

export default function HomeScreen() {
  const { data, failure } = useAnswer(() => api.GET("/api/games"));
  const unfinished = data?.games.find(({ status }) => status !== "over");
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
      <nav class={clsx("stack", !data && !failure && "home-waiting")} aria-label="Main">
        {unfinished && (
          <MenuButton
            kind="main"
            href={gamePath(unfinished)}
            title="Continue"
            detail={standing(unfinished)}
          />
        )}
        <MenuButton
          kind={unfinished ? "plain" : "main"}
          href="/new"
          title="Play the computer"
          detail="Easy, Normal or Sharp"
        />
        <div class="home-links row">
          <Button kind="quiet" href="/rules">How to play</Button>
          <Button kind="quiet" href="/games">My games</Button>
          <Button kind="quiet" href="/settings">Settings</Button>
        </div>
      </nav>
    </main>
  );
}
