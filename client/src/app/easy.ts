import { remembered } from "./remembered.ts";
import { secondTapMs } from "./taps.ts";

const USUAL_TEXT_PX = 16;
const IPHONE_TEXT_PX = 17;
const VERY_LARGE = 1.5;

/** How many times the usual size this device likes its text. An iPhone says so only through its system font. */
function measureScale(): number {
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.cssText = "font: medium sans-serif; font: -apple-system-body";
  const pixels = parseFloat(getComputedStyle(probe).fontSize);
  probe.remove();
  return pixels > IPHONE_TEXT_PX ? pixels / USUAL_TEXT_PX : 1;
}

export const deviceScale = measureScale();

/** "Easy to see and tap", for poor sight or a shaky hand. */
export const easy = remembered("easy-to-see", deviceScale >= VERY_LARGE);

/** On every screen it makes the print larger, and a second tap is ignored for longer. */
export function followEasy(): void {
  const usualTapMs = secondTapMs.peek();
  easy.subscribe((on) => {
    secondTapMs.value = on ? 2 * usualTapMs : usualTapMs;
    document.documentElement.classList.toggle("easy", on);
  });
}
