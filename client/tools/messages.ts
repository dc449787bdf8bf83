/** Prints the client's messages as a gettext template. scripts/messages.py adds the server's. */

import { GettextExtractor, JsExtractors } from "gettext-extractor";

const extractor = new GettextExtractor();
extractor.createJsParser([
  JsExtractors.callExpression(["say", "sayWith"], { arguments: { text: 0 } }),
  JsExtractors.callExpression("sayCount", { arguments: { text: 0, textPlural: 1 } }),
  JsExtractors.callExpression("sayAs", { arguments: { context: 0, text: 1 } }),
]).parseFilesGlob("src/**/*.{ts,tsx}", { ignore: "**/*.test.{ts,tsx}" });
console.log(extractor.getPotString());
