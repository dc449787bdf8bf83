import { useLocation } from "preact-iso";
import { api, Refusal } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { hasServer, hrefOf } from "../app/address.ts";
import { cameFrom, useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { MOST_PAD_SEATS, SeatsChoice } from "../setup/choices.tsx";
import { lastFriendsSeats, lastRules, lastSolo } from "../setup/lastRules.ts";
import { RulesForm } from "../setup/RulesForm.tsx";
import { usePreview } from "../setup/usePreview.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Reach } from "../ui/Reach.tsx";
import { ShareLink } from "../ui/Share.tsx";
import { Loading, ProblemPage, UnansweredPage } from "../ui/Status.tsx";
import { KeepRules, savedAs, useSavedRules } from "./KeepRules.tsx";
import { ruleSheetPath, type SharedRules } from "./link.ts";
import { RuleSheet } from "./RuleSheet.tsx";
import "../sheet/print.css";

const TITLE = say("House rules");
const AT_A_TABLE = {
  "/new": say("Play the computer"),
  ...hasServer && { "/together": say("Play with friends") },
};

function Editor({ shared }: { shared: SharedRules }) {
  const [rules, setRules] = useUnfinished("rules", shared.rules);
  const [players, setPlayers] = useUnfinished("players", shared.players);
  const navigate = useNavigate();

  function showSheet() {
    const sheet = ruleSheetPath({ ...shared, rules, players });
    // So that Back comes to the rules as they are now.
    history.replaceState(history.state, "", hrefOf(`${sheet}&edit`));
    navigate(sheet);
  }

  const footer = <Button kind="main" onClick={showSheet}>{say("Show the rule sheet")}</Button>;
  return (
    <Page title={TITLE} back={cameFrom()} footer={footer}>
      <SeatsChoice most={MOST_PAD_SEATS} value={players} onChange={setPlayers} />
      <RulesForm rules={rules} seats={players} onChange={setRules} pad draft />
    </Page>
  );
}

function WaysToPlay({ rules, players }: SharedRules) {
  const navigate = useNavigate();
  const unfit = usePreview(rules, players).failure;

  function play(path: string) {
    lastRules.value = rules;
    if (!unfit) {
      lastSolo.value = { ...lastSolo.value, seats: players };
      lastFriendsSeats.value = players;
    }
    navigate(path);
  }

  return (
    <>
      <h2>{say("Play by these rules")}</h2>
      {unfit instanceof Refusal && (
        <p class="muted">{say("These rules need real cards. {why}", { why: unfit.message })}</p>
      )}
      <div class="menu">
        {!(unfit instanceof Refusal) &&
          Object.entries(AT_A_TABLE).map(([path, title]) => (
            <MenuButton
              key={path}
              title={title}
              onClick={() => play(path)}
            />
          ))}
        <MenuButton title={say("Keep score")} onClick={() => play("/pad")} />
      </div>
    </>
  );
}

function Sheet({ shared }: { shared: SharedRules }) {
  const { url } = useLocation();
  const { data: preview, failure, retry } = usePreview(shared.rules, shared.players, { pad: true });
  const saved = useSavedRules();
  if (failure || !preview) return <UnansweredPage title={TITLE} failure={failure} retry={retry} />;

  const name = savedAs(saved, preview.rules) ?? shared.name;
  const named = name && `${new URLSearchParams({ name })}&`;
  return (
    <Page title={TITLE} back={cameFrom()} wide>
      <div class="rule-sheet-page">
        <RuleSheet name={name} players={shared.players} preview={preview} />
        <div class="stack unprinted">
          <WaysToPlay {...shared} />
          <div class="panel">
            <KeepRules rules={preview.rules} saved={saved} suggestedName={shared.name} />
          </div>
          <div class="panel stack">
            <ShareLink path={`/house-rules?${named}${preview.link}`} />
            <Reach />
            <Button onClick={() => print()}>{say("Print")}</Button>
          </div>
          <Button href={`${url}&edit`}>{say("Change these rules")}</Button>
        </div>
      </div>
    </Page>
  );
}

function Linked({ query, editing }: { query: string; editing: boolean }) {
  const { data: shared, failure, retry } = useAnswer(() =>
    api.GET("/api/rules/link", { params: { query: { query } } })
  );
  if (failure) {
    const damaged = say("This link is damaged, or was cut short. {why}", { why: failure.message });
    return (
      <ProblemPage title={TITLE} message={retry ? failure.message : damaged} retry={retry}>
        <Button href="/house-rules">{say("Write the rules afresh")}</Button>
      </ProblemPage>
    );
  }
  if (!shared) return <Loading />;
  return editing ? <Editor shared={shared} /> : <Sheet shared={shared} />;
}

export default function HouseRulesScreen() {
  const { query, url } = useLocation();
  // With no rules in its address, the page begins by asking for some.
  if (Object.keys(query).length === 0) {
    return <Editor shared={{ name: "", players: lastSolo.value.seats, rules: lastRules.value }} />;
  }
  return <Linked key={url} query={String(new URLSearchParams(query))} editing={"edit" in query} />;
}
