import { useRef } from "preact/hooks";
import type { ColumnsQuestion, DateQuestion, Draft } from "../../api/types.ts";
import { dayFormat } from "../../app/days.ts";
import { say } from "../../app/messages.ts";
import { range } from "../../app/range.ts";
import { dotted } from "../../app/words.ts";
import { Choice } from "../../ui/Choice.tsx";
import { Select } from "../../ui/Select.tsx";
import { dateName } from "../words.ts";
import type { Choosing, Role } from "./choices.ts";

const YEARS = 80;
const withoutYear = dayFormat({ day: "numeric", month: "long" });

type Props = { draft: Draft } & Choosing;

function ColumnChoice({ question, draft, choices, choose }: { question: ColumnsQuestion } & Props) {
  const { role, columns: ids, message } = question;
  const columns = draft.columns.filter(({ id, table }) => table === question.table && ids.includes(id));
  if (!columns.length) return draft.columns_question === question ? <p class="panel">{message}</p> : null;
  const options = columns.map(({ id, cells }) => ({ value: id, label: id, detail: dotted(...cells) }));
  const none = ids.every((id) => choices.columns?.[id] === "ignored") ? null : undefined;

  function pick(chosen?: string | null) {
    const roles = ids.map((id): [string, Role] => [id, id === chosen ? role : "ignored"]);
    // Columns that were never chosen stay open to a guess.
    const said = roles.filter(([id]) => !chosen || id === chosen || choices.columns?.[id] === role);
    choose({ columns: { ...choices.columns, ...Object.fromEntries(said) } });
  }

  return (
    <Choice<string | null | undefined>
      list
      legend={message}
      options={role === "name" ? [...options, { value: null, label: say("None of these") }] : options}
      value={ids.find((id) => choices.columns?.[id] === role) ?? none}
      onChange={pick}
    />
  );
}

function DateChoice({ question, draft, choices, choose }: { question: DateQuestion } & Props) {
  const named = question.lacks_year ? withoutYear : dateName;
  return (
    <div class="import-dates">
      <Choice<Draft["dates"]>
        list
        legend={say("Which day is {date}?", { date: question.written })}
        options={[
          { value: "day_first", label: named(question.day_first), detail: say("The day comes first") },
          { value: "month_first", label: named(question.month_first), detail: say("The month comes first") },
        ]}
        value={choices.dates ?? draft.dates}
        onChange={(dates) => choose({ dates })}
      />
      <p class="muted">{say("The file’s other dates are read the same way.")}</p>
    </div>
  );
}

function YearChoice({ draft, choices, choose }: Props) {
  const years = range(0, YEARS).map((ago) => new Date().getFullYear() - ago);
  return (
    <Select<number | null>
      label={say("In which year was {date}?", { date: draft.year_question! })}
      options={[{ value: null, label: "…" }, ...years.map((year) => ({ value: year, label: `${year}` }))]}
      value={choices.year ?? draft.year}
      onChange={(year) => choose({ year })}
    />
  );
}

/** What the file leaves open. A question stays once it is answered, so that nothing moves under a finger. */
export function Questions(props: Props) {
  const { columns_question: open, date_question, year_question } = props.draft;
  const asked = useRef(new Map<string, ColumnsQuestion>()).current;
  if (open) asked.set(`${open.table} ${open.role}`, open);
  return (
    <>
      {[...asked].map(([key, question]) => <ColumnChoice key={key} question={question} {...props} />)}
      {date_question && <DateChoice question={date_question} {...props} />}
      {year_question && <YearChoice {...props} />}
    </>
  );
}
