import type { ComponentChildren } from "preact";
import { api } from "../api/client.ts";
import { download } from "../api/download.ts";
import { say, sayAs } from "../app/messages.ts";
import { sheetPath } from "../app/paths.ts";
import { Button } from "../ui/Button.tsx";
import "./SheetExport.css";

function downloadSheet(id: string, game: number, form: "xlsx" | "csv"): Promise<void> {
  const asked = { params: { path: { id, game } }, parseAs: "blob" } as const;
  return download(api.GET(`/api/tables/{id}/games/{game}/sheet.${form}`, asked));
}

interface Props {
  id: string;
  game: number;
  printable?: boolean;
  /** Any other button for the same row. */
  children?: ComponentChildren;
}

/** Ways to take a game's sheet away. It prints from its own page, which elsewhere is a link. */
export function SheetExport({ id, game, printable, children }: Props) {
  return (
    <div class="sheet-export unprinted">
      {printable
        ? <Button onClick={() => print()}>{say("Print")}</Button>
        : <Button href={sheetPath(id, game)}>{say("Print view")}</Button>}
      <Button label={say("Download for Excel")} onClick={() => downloadSheet(id, game, "xlsx")}>
        {sayAs("kind of file", "Excel")}
      </Button>
      <Button label={say("Download CSV")} onClick={() => downloadSheet(id, game, "csv")}>
        {sayAs("kind of file", "CSV")}
      </Button>
      {children}
    </div>
  );
}
