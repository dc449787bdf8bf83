import { changeLanguage, language, LANGUAGES } from "../app/language.ts";
import { say } from "../app/messages.ts";
import { Select } from "./Select.tsx";

const OPTIONS = Object.entries(LANGUAGES).map(([tag, name]) => ({ value: tag, label: name, lang: tag }));

/** The globe and each language's own name are for someone who cannot read the page that they are on. */
export function LanguageChoice() {
  return (
    <Select
      icon="globe"
      label={say("Language")}
      options={OPTIONS}
      value={language}
      onChange={changeLanguage}
    />
  );
}
