import type { ComponentProps } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useAddress } from "../api/useMe.ts";
import { say, sayCount } from "../app/messages.ts";
import { gameTitle } from "../app/title.ts";
import { dotted, isolated } from "../app/words.ts";
import { Button, IconButton } from "./Button.tsx";
import { Dialog } from "./Dialog.tsx";
import { resultPicture, type SharedResult } from "./resultPicture.ts";
import { Share } from "./Share.tsx";

const MOST_ROWS = 10;

function shortened({ rows, note, ...rest }: SharedResult): SharedResult {
  const left = rows.length - MOST_ROWS;
  const more = left > 0 && sayCount("{count} more player", "{count} more players", left);
  return { ...rest, rows: rows.slice(0, MOST_ROWS), note: dotted(more, note) };
}

function lines({ title, subtitle, rows, note }: SharedResult): string[] {
  const places = rows.map(({ place, name, value }) =>
    `${place ? `${place}. ` : ""}${isolated(name)} ${value}`
  );
  return [title, subtitle, ...places, note].filter(Boolean) as string[];
}

/** `address` is a data URL. */
function PictureButton({ address }: { address: string }) {
  const bytes = Uint8Array.from(atob(address.split(",")[1]), (letter) => letter.charCodeAt(0));
  const file = new File([bytes], `${gameTitle}.png`, { type: "image/png" });
  const save = () =>
    Object.assign(document.createElement("a"), { href: address, download: file.name }).click();
  const send = () => navigator.share({ files: [file] }).catch(({ name }) => name === "AbortError" || save());
  return navigator.canShare?.({ files: [file] })
    ? <Button kind="main" onClick={send}>{say("Share the picture")}</Button>
    : <Button kind="main" onClick={save}>{say("Save the picture")}</Button>;
}

interface Props {
  result: SharedResult;
  /** One of the game's pages, whose link ends the lines. */
  path?: string;
}

function Ways({ result, path }: Props) {
  const picture = useMemo(() => resultPicture(result), [JSON.stringify(result)]);
  const address = useAddress();
  const link = path && address ? [address + path] : [];
  return (
    <>
      {/* An image, as a phone with no share sheet for pages still offers one when an image is held. */}
      {picture && <img class="share-picture" src={picture} alt={lines(result).join("\n")} />}
      {picture && <PictureButton address={picture} />}
      <Share text={[...lines(result), ...link].join("\n")} what="lines" unseen={Boolean(picture)} />
    </>
  );
}

/** A button that offers a result as a picture or a few lines. With no label it is an icon. */
export function ShareResult(
  { label, kind, result, path }: Props & { label?: string } & Pick<ComponentProps<typeof Button>, "kind">,
) {
  const [open, setOpen] = useState(false);
  const show = () => setOpen(true);
  return (
    <>
      {label
        ? <Button kind={kind} onClick={show}>{label}</Button>
        : <IconButton icon="share" label={say("Share result")} onClick={show} />}
      {open && (
        <Dialog title={label ?? say("Share result")} onClose={() => setOpen(false)}>
          <Ways result={shortened(result)} path={path} />
        </Dialog>
      )}
    </>
  );
}
