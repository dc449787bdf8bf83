import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ClubPage } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { QrCode } from "../ui/Invitation.tsx";
import { Reach } from "../ui/Reach.tsx";
import { ShareLink } from "../ui/Share.tsx";
import { invitePath } from "./paths.ts";

export function InviteButton({ club, lead }: { club: ClubPage; lead?: ComponentChildren }) {
  const [open, setOpen] = useState(false);
  const path = invitePath(club.invite);
  return (
    <>
      <MenuButton
        title={say("Invite someone")}
        detail={say("The club’s link is the same every week")}
        lead={lead}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={say("The club’s link")} onClose={() => setOpen(false)}>
          <p>{say("Whoever opens it says who they are, and any member can let them in.")}</p>
          <QrCode path={path} label={say("QR code to join")} />
          <ShareLink path={path} main />
          <Reach />
        </Dialog>
      )}
    </>
  );
}
