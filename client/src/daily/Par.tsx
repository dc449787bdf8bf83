import clsx from "clsx";
import type { DailyResult, Score } from "../api/types.ts";
import { capitalised } from "../app/words.ts";
import { Icon } from "../ui/Icon.tsx";
import { againstPar, isMade } from "./words.ts";
import "./Par.css";

function Row({ level, score }: { level?: string; score: Score }) {
  return (
    <tr class={clsx(!level && "par-you")}>
      <th scope="row">
        {level
          ? (
            <>
              {capitalised(level)} <small>computer</small>
            </>
          )
          : "You"}
      </th>
      <td>{score.bid}</td>
      <td>{score.taken}</td>
      <td class={isMade(score) ? "par-made" : "par-missed"}>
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
        <h2>Par for this hand</h2>
        <p class="muted">Each computer played your cards from your seat. {againstPar({ score, par })}</p>
      </header>
      <table class="par">
        <thead>
          <tr>
            {["Player", "Bid", "Took", "Points"].map((name) => <th key={name} scope="col">{name}</th>)}
          </tr>
        </thead>
        <tbody>
          <Row score={score} />
          {Object.entries(par).map(([level, score]) => <Row key={level} level={level} score={score} />)}
        </tbody>
      </table>
    </section>
  );
}
