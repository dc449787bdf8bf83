import type { Decision, Move } from "../api/types.ts";
import { CardChip } from "../cards/Card.tsx";
import { Icon } from "../ui/Icon.tsx";
import { percent } from "./words.ts";
import "./Decisions.css";

const VERDICTS = { best: "Best", fine: "Sound", slip: "Slip", mistake: "Mistake" };
/** A sound choice can be less likely to make the bid, which looks like a slip unless it is explained. */
const NOTICEABLE = 0.04;
const RISKIER = "Yours was riskier, but with everyone’s points counted it comes out about level.";

export const moment = ({ trick }: Decision): string => trick ? `Trick ${trick}` : "The bid";

function Choice({ move }: { move: Move }) {
  return typeof move === "number" ? <b>{move}</b> : <CardChip card={move} />;
}

/** One choice and the coach's word on it: what was better, or else why it was right. */
export function Verdict({ decision }: { decision: Decision }) {
  const { trick, move, chance, cost, verdict, advice, by_computer } = decision;
  const did = trick ? "played" : "bid";
  if (by_computer) {
    return (
      <div class="verdict">
        <p>
          A computer {did} <Choice move={move} /> for you.
        </p>
      </div>
    );
  }
  return (
    <div class="verdict">
      <p class="verdict-choice">
        <span>
          You {did} <Choice move={move} /> <span class="muted">{percent(chance)} chance</span>
        </span>
        <strong class={cost ? "verdict-costly" : "verdict-sound"}>
          <Icon name={cost ? "close" : "check"} /> {VERDICTS[verdict]}
        </strong>
      </p>
      {(cost > 0 || percent(chance) !== percent(advice.chance)) && (
        <p>
          {cost ? "Better was" : "The coach liked"} <Choice move={advice.move} />{" "}
          <span class="muted">{percent(advice.chance)} chance</span>
        </p>
      )}
      {verdict !== "fine" && <p class="verdict-reason">“{advice.reason}”</p>}
      {verdict === "fine" && advice.chance - chance >= NOTICEABLE && <p class="verdict-reason">“{RISKIER}”
      </p>}
    </div>
  );
}

export function Decisions({ decisions }: { decisions: Decision[] }) {
  return (
    <ol class="decisions">
      {decisions.map((decision) => (
        <li key={decision.trick}>
          <h3>{moment(decision)}</h3>
          <Verdict decision={decision} />
        </li>
      ))}
    </ol>
  );
}
