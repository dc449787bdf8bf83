/**
 * Makes a page for the client's modules to load into, and then loads the tests: all, or those whose path has
 * an argument in it. Deno cannot be given the files itself, as it refuses their imports of style sheets.
 */

import { GlobalRegistrator } from "@happy-dom/global-registrator";
import { globSync } from "node:fs";
import { registerHooks } from "node:module";

// A style sheet means nothing to a page that is never laid out.
registerHooks({
  load: (url, context, next) =>
    url.endsWith(".css") ? { format: "module", source: "", shortCircuit: true } : next(url, context),
});

GlobalRegistrator.register({ url: "http://cards.test/", width: 390, height: 844 });
// Deno announces its own start and end here, with events that the page would refuse.
const dispatchInPage = dispatchEvent.bind(globalThis);
globalThis.dispatchEvent = (event) => !(event instanceof Event) || dispatchInPage(event);
document.head.innerHTML = `<meta name="application-name" content="Oh Hell">`;

// The board draws nothing until it knows its room, so every element has that of a phone's felt.
Object.defineProperties(HTMLElement.prototype, {
  clientWidth: { value: 390 },
  clientHeight: { value: 480 },
});

const wanted = (file: string) => Deno.args.length === 0 || Deno.args.some((part) => file.includes(part));
for (const file of globSync("{src,tools}/**/*.test.{ts,tsx}").filter(wanted).sort()) {
  await import(new URL(`../${file}`, import.meta.url).href);
}
