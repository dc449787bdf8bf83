import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { answer, api, Refusal } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { remembered } from "../app/remembered.ts";
import { gamePath, standing } from "../games/describe.ts";
import { lastRules } from "../setup/lastRules.ts";
import { GameLength } from "../setup/Preview.tsx";
import { RulesForm } from "../setup/RulesForm.tsx";
import { usePreview } from "../setup/usePreview.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Select } from "../ui/Select.tsx";
import { FEWEST_PLAYERS, NamesForm } from "./NamesForm.tsx";
import { padPath } from "./usePad.ts";

const typed = remembered<string[] | null>("pad-names", null);

export default function NewPadScreen() {
  const { route } = useLocation();
  const [dealer, setDealer] = useState<string | null>(null);
  // The server remembers the last pad's names too, for a browser that has wiped its storage.
  const last = useAnswer(() => api.GET("/api/games")).data?.games.find(({ kind }) => kind === "pad");
  const lines = typed.value ?? last?.names.filter((_, column) => last.ranks[column] !== null) ?? [];
  const names = lines.filter((name) => name.trim());
  const [rules, seats] = [lastRules.value, Math.max(names.length, FEWEST_PLAYERS)];
  const preview = usePreview(rules, seats);
  const dealers = [
    { value: null, label: "Draw at random" },
    ...names.map((name) => ({ value: name, label: name })),
  ];
  const first = dealer !== null && names.includes(dealer) ? dealer : null;

  async function begin() {
    const body = { names, rules, dealer: first === null ? null : names.indexOf(first) };
    route(padPath((await answer(api.POST("/api/pads", { body }))).id), true);
  }

  const tooFew = names.length < FEWEST_PLAYERS;
  const footer = (
    <>
      <GameLength preview={preview} untimed />
      <Button kind="main" disabled={tooFew || preview.failure instanceof Refusal} onClick={begin}>
        {tooFew ? "Type at least three names" : "Start the sheet"}
      </Button>
    </>
  );
  return (
    <Page title="Score pad" footer={footer}>
      <NamesForm names={lines} onChange={(names) => typed.value = names} />
      {last?.status === "playing" && (
        <MenuButton href={gamePath(last)} title="Back to your last pad" detail={standing(last)} />
      )}
      <Select label="Who deals first" options={dealers} value={first} onChange={setDealer} />
      <RulesForm rules={rules} seats={seats} onChange={(rules) => lastRules.value = rules} />
    </Page>
  );
}
