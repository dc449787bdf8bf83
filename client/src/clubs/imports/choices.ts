import type { Draft, DraftColumn, ImportChoices } from "../../api/types.ts";

export type Role = DraftColumn["role"];

/** What the keeper has said so far, and how to say more. The draft has the rest. */
export interface Choosing {
  choices: ImportChoices;
  choose: (more: ImportChoices) => void;
}

export const isAnswered = (draft: Draft): boolean =>
  !draft.columns_question && (!draft.date_question || !!draft.dates) &&
  (!draft.year_question || !!draft.year);
