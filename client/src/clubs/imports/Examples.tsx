import { say } from "../../app/messages.ts";
import { Disclosure } from "../../ui/Disclosure.tsx";

function Example({ caption, headings, rows }: { caption: string; headings: string[]; rows: string[][] }) {
  return (
    <table class="import-example">
      <caption>{caption}</caption>
      <thead>
        <tr>{headings.map((heading) => <th key={heading}>{heading}</th>)}</tr>
      </thead>
      <tbody>
        {rows.map((row) => <tr key={row.join()}>{row.map((cell) => <td key={cell}>{cell}</td>)}</tr>)}
      </tbody>
    </table>
  );
}

export function Examples() {
  return (
    <Disclosure title={say("What should it look like?")}>
      <Example
        caption={say("A row for each game")}
        headings={[say("Date"), "Ana", "Jo", "Raj"]}
        rows={[["2024-03-17", "118", "96", "–"], ["2024-03-24", "87", "104", "92"]]}
      />
      <Example
        caption={say("Or a row for each score")}
        headings={[say("Date"), say("Player"), say("Score")]}
        rows={[["2024-03-17", "Ana", "118"], ["2024-03-17", "Jo", "96"]]}
      />
      <p class="muted">
        {say(
          "Write dates your own way, or leave them out. You can say what each column is before anything is added.",
        )}
      </p>
    </Disclosure>
  );
}
