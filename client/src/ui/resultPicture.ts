import { gameTitle } from "../app/title.ts";

interface ResultRow {
  place?: number;
  name: string;
  value: string;
}

/** A result as it is passed on. Its readers are other people, so it says nobody is "You". */
export interface SharedResult {
  title: string;
  subtitle?: string;
  rows: ResultRow[];
  note?: string;
}

const WIDTH = 900;
const MARGIN = 60;
const ROW = 92;
const FIRST_ROW = 230;
const FOOT = 130;

/** As a data URL, on felt and in the page's own type. A browser may refuse to draw. */
export function resultPicture({ title, subtitle = "", rows, note = "" }: SharedResult): string | undefined {
  const canvas = document.createElement("canvas");
  const height = FIRST_ROW + rows.length * ROW + FOOT;
  const pen = Object.assign(canvas, { width: WIDTH, height }).getContext("2d");
  if (!pen) return;
  const style = getComputedStyle(document.documentElement);
  const token = (name: string) => style.getPropertyValue(`--${name}`);
  const [serif, sans] = [token("serif"), token("sans")];

  const write = (text: string, font: string, colour: string, x: number, y: number, room: number) => {
    Object.assign(pen, { font, fillStyle: token(colour), textAlign: x > WIDTH / 2 ? "right" : "left" });
    pen.fillText(text, x, y, room);
  };
  const across = WIDTH - 2 * MARGIN;
  pen.fillStyle = token("felt");
  pen.fillRect(0, 0, WIDTH, height);
  pen.textBaseline = "middle";
  write(title, `700 64px ${serif}`, "on-felt", MARGIN, 100, across);
  write(subtitle, `500 36px ${sans}`, "on-felt-muted", MARGIN, 170, across);
  rows.forEach(({ place, name, value }, line) => {
    const top = FIRST_ROW + line * ROW;
    const [middle, font] = [top + 42, `700 42px ${sans}`];
    pen.fillStyle = token(place === 1 ? "gold" : "card-face");
    pen.beginPath();
    pen.roundRect(MARGIN, top, across, 80, 20);
    pen.fill();
    if (place) write(String(place), font, "felt", MARGIN + 28, middle, 56);
    write(value, font, "card-black", WIDTH - MARGIN - 28, middle, across / 3);
    const left = MARGIN + (place ? 100 : 28);
    const room = WIDTH - MARGIN - 56 - left - Math.min(pen.measureText(value).width, across / 3);
    write(name, font, "card-black", left, middle, room);
  });
  write(note, `500 32px ${sans}`, "on-felt-muted", MARGIN, height - 66, across * 0.68);
  write(gameTitle, `700 40px ${serif}`, "gold", WIDTH - MARGIN, height - 66, across * 0.28);
  return canvas.toDataURL();
}
