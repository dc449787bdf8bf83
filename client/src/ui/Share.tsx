import clsx from "clsx";
import { useRef, useState } from "preact/hooks";
import { useAddress } from "../api/useMe.ts";
import { say } from "../app/messages.ts";
import { Button } from "./Button.tsx";
import { Icon } from "./Icon.tsx";
import "./Share.css";

/** Whether the text reached the clipboard. Plain http has only the old way, which copies the selection. */
async function copied(element: HTMLElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(element.textContent);
    return true;
  } catch {
    getSelection()!.selectAllChildren(element);
    return document.execCommand("copy");
  }
}

const BUTTONS = {
  link: { share: say("Share link"), copy: say("Copy link") },
  result: { share: say("Share result"), copy: say("Copy result") },
  lines: { share: say("Share as text"), copy: say("Copy as text") },
  key: { share: say("Send to myself"), copy: say("Copy link") },
};

const OUTCOMES = {
  copied: say("It is on your clipboard."),
  refused: say("This browser won’t copy for you. The text is selected: copy it by hand."),
};

interface Props {
  text: string;
  what: keyof typeof BUTTONS;
  /** Makes the first button the screen's main one. */
  main?: boolean;
  /** The screen shows what the text says in its own way, so it appears only if it cannot be copied. */
  unseen?: boolean;
}

/** Text to pass on. It can be selected by hand, as a browser may allow neither sharing nor copying. */
export function Share({ text, what, main, unseen }: Props) {
  const shown = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState<keyof typeof OUTCOMES>();
  const copy = async () => setOutcome(await copied(shown.current!) ? "copied" : "refused");
  const share = () =>
    navigator.share({ text }).catch(({ name }) => name === "AbortError" ? undefined : copy());
  const firstKind = main ? "main" : "plain";
  const canShare = "share" in navigator;
  return (
    <div class="share">
      <p ref={shown} class={clsx("share-text", unseen && outcome !== "refused" && "share-unseen")}>{text}</p>
      <div class="share-buttons">
        {canShare && <Button kind={firstKind} disabled={!text} onClick={share}>{BUTTONS[what].share}</Button>}
        <Button kind={canShare ? "plain" : firstKind} disabled={!text} onClick={copy}>
          {outcome === "copied" && <Icon name="check" />}
          {outcome === "copied" ? say("Copied") : BUTTONS[what].copy}
        </Button>
      </div>
      <p role="status" class={outcome === "refused" ? "muted" : "visually-hidden"}>
        {outcome && OUTCOMES[outcome]}
      </p>
    </div>
  );
}

/** A link to one of this server's pages that works on other phones. */
export function ShareLink({ path, main }: { path: string; main?: boolean }) {
  const address = useAddress();
  return <Share text={address ? address + path : ""} what="link" main={main} />;
}
