import clsx from "clsx";
import type { DailyResult, Level, Score } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";
import { LEVEL_NAMES } from "../app/words.ts";
import { Icon } from "../ui/Icon.tsx";
import { againstPar, levelsOf } from "./results.ts";
import { isMade } from "./words.ts";
import "./Par.css";

const COLUMNS = [say("Player"), sayAs("noun", "Bid"), say("Took"), say("Points")];

function Row({ level, score }: { level?: Level; score: Score }) {
  return (
    <tr class={clsx(!level && "par-you")}>
      <th scope="row">
        {level
          ? (
            <>
              {LEVEL_NAMES[level]} <small>{say("computer")}</small>
            </>
          )
          : say("You")}
      </th>
      <td>{score.bid}</td>
      <td>{score.taken}</td>
      <td class={isMade(score) ? "good" : "bad"}>
        <Icon name={isMade(score) ? "check" : "close"} /> <b>{score.points}</b>
      </td>
    </tr>
  );
}

/** What each level of computer did with the player's cards. */
export function Par({ score, par }: DailyResult) {
  return (
    <section class="panel stack">
      <header>
        <h3>{say("Par for this hand")}</h3>
        <p class="muted">
          {say("Each computer played your cards from your seat.")} {againstPar({ score, par })}
        </p>
      </header>
      <table class="par">
        <thead>
          <tr>
            {COLUMNS.map((name) => <th key={name} scope="col">{name}</th>)}
          </tr>
        </thead>
        <tbody>
          <Row score={score} />
          {levelsOf(par).map((level) => <Row key={level} level={level} score={par[level]} />)}
        </tbody>
      </table>
    </section>
  );
}
