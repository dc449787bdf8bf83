import { Button } from "../ui/Button.tsx";
import "./SheetExport.css";

/** Ways to take a game's sheet away. It prints from its own page, which elsewhere is a link. */
export function SheetExport({ id, game, printable }: { id: string; game: number; printable?: boolean }) {
  return (
    <div class="sheet-export unprinted">
      {printable
        ? <Button onClick={() => print()}>Print</Button>
        : <Button href={`/games/${id}/${game}`}>Print view</Button>}
      <Button href={`/api/tables/${id}/games/${game}/sheet.csv`}>Download CSV</Button>
    </div>
  );
}
