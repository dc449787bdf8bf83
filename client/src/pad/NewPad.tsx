import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { answer, api, Refusal } from "../api/client.ts";
import type { RuleChanges } from "../api/types.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { padPath } from "../app/paths.ts";
import { GameLength } from "../setup/GameLength.tsx";
import { RulesRow } from "../setup/RulesRow.tsx";
import { usePreview } from "../setup/usePreview.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Select } from "../ui/Select.tsx";
import { FEWEST_PLAYERS, NamesForm } from "./NamesForm.tsx";

/** Two who share a name are told apart by their lines. */
function dealerOptions(names: string[]) {
  return names.map((name, seat) => ({
    value: seat,
    label: names.indexOf(name) === names.lastIndexOf(name)
      ? name
      : say("{name} (player {number})", { name, number: seat + 1 }),
  }));
}

interface Props {
  back?: string;
  /** As typed, with any that are empty. */
  lines: string[];
  onLines: (lines: string[]) => void;
  /** Names that can be picked with a tap. */
  roster?: string[];
  /** Who deals first, counted among the names. Null is a draw. */
  dealer: number | null;
  onDealer: (dealer: number | null) => void;
  rules: RuleChanges;
  onRules: (rules: RuleChanges) => void;
  /** Awaited before the new pad is shown. */
  onOpened?: (id: string) => unknown;
  /** Shown last, where it moves nothing if it arrives late. */
  children?: ComponentChildren;
}

/** The page that starts a pad. */
export function NewPad(
  { back = "/together", lines, onLines, roster, onDealer, rules, onRules, onOpened, children, ...props }:
    Props,
) {
  const navigate = useNavigate();
  const names = lines.filter((name) => name.trim());
  const dealer = props.dealer !== null && props.dealer < names.length ? props.dealer : null;
  const seats = Math.max(names.length, FEWEST_PLAYERS);
  const preview = usePreview(rules, seats, { pad: true });
  const dealers = [{ value: null, label: say("Draw at random") }, ...dealerOptions(names)];
  // If `onOpened` fails, another try must not open a second pad.
  const opened = useMemo(() => ({ id: "" }), [JSON.stringify([names, rules, dealer])]);

  function changeNames(lines: string[]) {
    const left = lines.filter((name) => name.trim());
    // Adding or taking off a name can move the dealer's.
    if (dealer !== null && left.length !== names.length && left[dealer] !== names[dealer]) onDealer(null);
    onLines(lines);
  }

  async function begin() {
    opened.id ||= (await answer(api.POST("/api/pads", { body: { names, rules, dealer } }))).id;
    await onOpened?.(opened.id);
    navigate(padPath(opened.id), true);
  }

  const tooFew = names.length < FEWEST_PLAYERS;
  const prompt = roster ? say("Pick at least two names") : say("Type at least two names");
  const footer = (
    <>
      <GameLength preview={preview} untimed />
      <Button kind="main" disabled={tooFew || preview.failure instanceof Refusal} onClick={begin}>
        {tooFew ? prompt : say("Start the sheet")}
      </Button>
    </>
  );
  return (
    <Page title={say("Score pad")} back={back} footer={footer}>
      <NamesForm names={lines} roster={roster} onChange={changeNames} />
      <Select label={say("Who deals first")} options={dealers} value={dealer} onChange={onDealer} />
      <RulesRow pad rules={rules} seats={seats} onChange={onRules} />
      {children}
    </Page>
  );
}
