import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { RosterRow } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";
import { MenuButton } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { QrCode } from "../ui/Invitation.tsx";
import { Reach } from "../ui/Reach.tsx";
import { ShareLink } from "../ui/Share.tsx";
import type { ClubProps } from "./InClub.tsx";
import { isUnclaimed, OwnLink } from "./OwnLink.tsx";
import { invitePath } from "./paths.ts";

export function InviteButton({ lead, ...props }: ClubProps & { lead?: ComponentChildren }) {
  const { club } = props;
  const [chosen, setChosen] = useState<RosterRow>();
  const unclaimed = club.keeper ? club.roster.filter(isUnclaimed) : [];
  const [open, setOpen] = useState(false);
  const path = invitePath(club.invite);
  return (
    <>
      <MenuButton
        title={say("Invite someone")}
        lead={lead}
        onClick={() => setOpen(true)}
      />
      {open && (
        <Dialog title={say("The club’s link")} onClose={() => setOpen(false)}>
          <p>{say("Whoever opens it says who they are, and any member can let them in.")}</p>
          <QrCode path={path} label={say("QR code to join")} />
          <ShareLink path={path} main />
          <Reach />
          {unclaimed.length > 0 && (
            <>
              <h3>{say("Or send someone a link of their own")}</h3>
              <div class="menu">
                {unclaimed.map((row) => (
                  <MenuButton
                    key={row.player}
                    title={row.name}
                    note={row.invited && sayAs("in a club", "Invited")}
                    onClick={() => setChosen(row)}
                  />
                ))}
              </div>
            </>
          )}
          {chosen && <OwnLink {...props} row={chosen} onClose={() => setChosen(undefined)} />}
        </Dialog>
      )}
    </>
  );
}
