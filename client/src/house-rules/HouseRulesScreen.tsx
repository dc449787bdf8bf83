import { useLocation } from "preact-iso";
import { useState } from "preact/hooks";
import { Refusal } from "../api/client.ts";
import type { Rules } from "../api/types.ts";
import { cameFrom } from "../app/history.ts";
import { SeatsChoice } from "../setup/choices.tsx";
import { lastRules } from "../setup/lastRules.ts";
import { GameLength } from "../setup/Preview.tsx";
import { RulesForm } from "../setup/RulesForm.tsx";
import { usePreview } from "../setup/usePreview.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { ShareLink } from "../ui/Share.tsx";
import { Loading, Problem } from "../ui/Status.tsx";
import { KeepRules, savedAs, useSavedRules } from "./KeepRules.tsx";
import { readSheet, type SharedRules, sheetPath } from "./link.ts";
import { RuleSheet } from "./RuleSheet.tsx";
import "../sheet/print.css";

const WAYS_TO_PLAY = { "/new": "Play the computer", "/friends": "Play with friends", "/pad": "Keep score" };

function Editor({ shared, onDone }: { shared: SharedRules; onDone: (shared: SharedRules) => void }) {
  const [rules, setRules] = useState(shared.rules);
  const [players, setPlayers] = useState(shared.players);
  const preview = usePreview(rules, players);
  const footer = (
    <>
      <GameLength preview={preview} untimed />
      <Button
        kind="main"
        disabled={preview.failure instanceof Refusal}
        onClick={() => onDone({ ...shared, rules, players })}
      >
        Show the rule sheet
      </Button>
    </>
  );
  return (
    <Page title="House rules" back={cameFrom()} footer={footer}>
      <SeatsChoice value={players} onChange={setPlayers} />
      <RulesForm rules={rules} seats={players} onChange={setRules} />
    </Page>
  );
}

function Sheet({ shared, onEdit }: { shared: SharedRules; onEdit: () => void }) {
  const { route } = useLocation();
  const { data: preview, failure, retry } = usePreview(shared.rules, shared.players);
  const saved = useSavedRules();
  const change = <Button onClick={onEdit}>Change these rules</Button>;
  if (failure) {
    const message = retry ? failure.message : `The rules in this link cannot be played. ${failure.message}`;
    return (
      <Page title="House rules">
        <Problem message={message} retry={retry} />
        {change}
      </Page>
    );
  }
  if (!preview) return <Loading />;

  const rules = preview.rules as Rules;
  const name = savedAs(saved, rules) ?? shared.name;

  function play(path: string) {
    lastRules.value = rules;
    route(path);
  }

  return (
    <Page title="House rules" back={cameFrom()} wide>
      <div class="rule-sheet-page">
        <RuleSheet name={name} players={shared.players} preview={preview} />
        <div class="stack unprinted">
          <h2>Play by these rules</h2>
          {Object.entries(WAYS_TO_PLAY).map(([path, title]) => (
            <MenuButton
              key={path}
              title={title}
              onClick={() => play(path)}
            />
          ))}
          <div class="panel">
            <KeepRules rules={rules} saved={saved} suggestedName={shared.name} />
          </div>
          <div class="panel stack">
            <ShareLink path={sheetPath({ ...shared, name, rules })} />
            <Button onClick={() => print()}>Print</Button>
          </div>
          {change}
        </div>
      </div>
    </Page>
  );
}

export default function HouseRulesScreen() {
  const { query, route, url } = useLocation();
  const shared = readSheet(query);
  // With no rules in its address, the page begins by asking for some.
  const bare = Object.keys(query).length === 0;
  return bare || "edit" in query
    ? (
      <Editor
        key={url}
        shared={bare ? { ...shared, rules: lastRules.value } : shared}
        onDone={(edited) => route(sheetPath(edited))}
      />
    )
    : <Sheet key={url} shared={shared} onEdit={() => route(`${url}&edit`)} />;
}
