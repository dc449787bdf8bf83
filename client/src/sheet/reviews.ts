import { reviewPath } from "../coach/words.ts";
import type { LineLink, SheetProps } from "./sheet.ts";

/** Leads each finished hand that the reader played to its review. */
export function reviewLinks(id: string, game: number, { lines, you }: SheetProps): LineLink {
  return (index) => {
    const played = typeof you === "number" && typeof lines[index]?.cells[you]?.total === "number";
    return played ? { verb: "Review", href: reviewPath(id, game, index + 1) } : null;
  };
}
