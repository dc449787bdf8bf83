import { useRef, useState } from "preact/hooks";
import { useAddress } from "../api/useMe.ts";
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

interface Props {
  text: string;
  /** What it is, for the buttons: "Copy link". */
  noun: string;
  /** Makes the first button the screen's main one. */
  main?: boolean;
}

/** Text to pass on. It is always there to select, as a browser may allow neither sharing nor copying. */
export function Share({ text, noun, main }: Props) {
  const shown = useRef<HTMLParagraphElement>(null);
  const [outcome, setOutcome] = useState<"copied" | "refused" | null>(null);
  const copy = async () => setOutcome(await copied(shown.current!) ? "copied" : "refused");
  const share = () =>
    navigator.share({ text }).catch(({ name }) => name === "AbortError" ? undefined : copy());
  const [first, canShare] = [main ? "main" as const : "plain" as const, "share" in navigator];
  return (
    <div class="share">
      <p ref={shown} class="share-text">{text}</p>
      <div class="share-buttons">
        {canShare && <Button kind={first} disabled={!text} onClick={share}>Share {noun}</Button>}
        <Button kind={canShare ? "plain" : first} disabled={!text} onClick={copy}>
          {outcome === "copied"
            ? (
              <>
                <Icon name="check" /> Copied
              </>
            )
            : `Copy ${noun}`}
        </Button>
      </div>
      <p role="status" class={outcome === "refused" ? "muted" : "visually-hidden"}>
        {outcome === "refused" &&
          `This browser won’t copy for you. The ${noun} is selected: copy it by hand.`}
        {outcome === "copied" && `The ${noun} is on your clipboard.`}
      </p>
    </div>
  );
}

/** A link to one of this server's pages that works on other phones. */
export function ShareLink({ path, main }: { path: string; main?: boolean }) {
  const address = useAddress();
  return <Share text={address ? address + path : ""} noun="link" main={main} />;
}
