import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { RosterRow } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { QrCode } from "../ui/Invitation.tsx";
import { Reach } from "../ui/Reach.tsx";
import { ShareLink } from "../ui/Share.tsx";
import type { ClubProps } from "./InClub.tsx";

export const isUnclaimed = ({ member, removed, forgotten }: RosterRow) => !member && !removed && !forgotten;

/** A link for one name. The server keeps only its hash, so it is shown once, and making another replaces it. */
export function OwnLink({ club, row, reload, onClose }: ClubProps & { row: RosterRow; onClose: () => void }) {
  const [path, setPath] = useState<string>();
  const name = isolated(row.name);

  async function make() {
    const asked = { params: { path: { id: club.id } }, body: { player: row.player } };
    setPath((await answer(api.POST("/api/clubs/{id}/own-link", asked))).path);
    reload();
  }

  return (
    <Dialog title={say("A link for {name}", { name })} onClose={onClose}>
      <p>{say("It lets one person in as {name}, with no waiting. Send it to nobody else.", { name })}</p>
      {path
        ? (
          <>
            <QrCode path={path} label={say("QR code to join")} />
            <ShareLink path={path} main />
            <Reach />
          </>
        )
        : (
          <>
            {row.invited && <p class="muted">{say("Their last link is unused. A new one replaces it.")}</p>}
            <Button kind="main" onClick={make}>
              {row.invited ? say("Make a new link") : say("Make the link")}
            </Button>
          </>
        )}
    </Dialog>
  );
}
