import type { ComponentProps } from "preact";
import { say } from "../app/messages.ts";
import { useUnfinished } from "../app/useUnfinished.ts";
import { savedAs, useSavedRules } from "../house-rules/KeepRules.tsx";
import { GAME_NAMES, gameOf, isChanged, ourWay } from "../house-rules/rules.ts";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { RulesForm } from "./RulesForm.tsx";
import { usePreview } from "./usePreview.ts";

/** One row that names the rules, and opens their sentences. */
export function RulesRow(props: Omit<ComponentProps<typeof RulesForm>, "draft">) {
  const { data: preview } = usePreview(props.rules, props.seats, { pad: true });
  const saved = useSavedRules();
  const [open, setOpen] = useUnfinished("rules-open", false);

  function close() {
    setOpen(false);
    saved.reload();
  }

  const game = gameOf(preview?.rules.preset);
  const name = preview && (savedAs(saved, preview.rules) ??
    (isChanged(preview) ? ourWay(game) : say("{game}, by the book", { game: GAME_NAMES[game] })));
  return (
    <>
      <MenuButton title={say("Rules")} note={<bdi>{name}</bdi>} onClick={() => setOpen(true)} />
      {open && (
        <Dialog
          title={say("House rules")}
          onClose={close}
          footer={<Button kind="main" onClick={close}>{say("Use these rules")}</Button>}
        >
          <RulesForm {...props} />
        </Dialog>
      )}
    </>
  );
}
