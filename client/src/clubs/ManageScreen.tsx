import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { RuleSentences } from "../house-rules/RuleSentences.tsx";
import { MOST_PAD_SEATS } from "../setup/choices.tsx";
import { RulesForm } from "../setup/RulesForm.tsx";
import { MenuButton } from "../ui/Button.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import { Page } from "../ui/Page.tsx";
import { toast } from "../ui/Toast.tsx";
import { ExportButton } from "./imports/ExportButton.tsx";
import { type ClubProps, inClub } from "./InClub.tsx";
import { InviteButton } from "./Invite.tsx";
import { NameDialog } from "./NameDialog.tsx";
import { clubPath, CLUBS_PATH } from "./paths.ts";
import { Roster } from "./Roster.tsx";
import { KeptSeasons } from "./seasons/KeptSeasons.tsx";
import { manageTitle } from "./words.ts";

const USUAL_SEATS = 4;

function Games({ club }: ClubProps) {
  return (
    <section class="stack">
      <h2>{say("The games")}</h2>
      <div class="menu">
        {club.keeper && (
          <>
            <MenuButton href={`${clubPath(club.id)}/games`} title={say("Correct or strike out a game")} />
            <MenuButton
              href={`${clubPath(club.id)}/imports`}
              title={say("Bring in old results")}
              detail={say("From the spreadsheet that you have kept")}
            />
          </>
        )}
        <ExportButton id={club.id} />
      </div>
    </section>
  );
}

function UsualRules({ club, send }: ClubProps) {
  const seats = Math.min(club.latest?.scores.length ?? USUAL_SEATS, MOST_PAD_SEATS);
  return (
    <Disclosure title={say("Usual rules")}>
      <p class="muted">{say("The club’s new tables and score pads start from these.")}</p>
      {club.keeper
        ? (
          <RulesForm
            pad
            draft
            rules={club.rules}
            seats={seats}
            onChange={(rules) => send("rules", { rules })}
          />
        )
        : <RuleSentences pad rules={club.rules} seats={seats} />}
    </Disclosure>
  );
}

function NameAndLink({ club, send }: ClubProps) {
  const [renaming, setRenaming] = useState(false);
  return (
    <>
      <MenuButton title={say("Rename the club")} onClick={() => setRenaming(true)} />
      {renaming && (
        <NameDialog
          title={say("Rename the club")}
          label={say("The club’s name")}
          initial={club.name}
          yes={say("Save")}
          onName={(name) => send("name", { name })}
          onClose={() => setRenaming(false)}
        />
      )}
      <ConfirmButton
        kind="row"
        label={say("Replace the link")}
        title={say("Replace the link?")}
        yes={say("Replace it")}
        onConfirm={() => send("link").then(() => toast(say("The club has a new link.")))}
      >
        {say("The old link stops working, for everyone. Members stay in, and find the club under Clubs.")}
      </ConfirmButton>
    </>
  );
}

function Leave({ club: { id, roster } }: ClubProps) {
  const navigate = useNavigate();
  const alone = roster.filter(({ member }) => member).length === 1;

  async function leave() {
    await answer(api.POST("/api/clubs/{id}/leave", { params: { path: { id } } }));
    navigate(CLUBS_PATH, true);
  }

  const words = alone
    ? { label: say("Delete the club"), title: say("Delete the club?"), yes: say("Delete it for good") }
    : { label: say("Leave the club"), title: say("Leave the club?"), yes: say("Leave") };
  return (
    <ConfirmButton kind="quiet" {...words} onConfirm={leave}>
      {alone
        ? say("You are its only member. Its roster and all its results are erased. This cannot be undone.")
        : say(
          "You will no longer see it. Your name and games stay in its record, and you can ask to come back.",
        )}
    </ConfirmButton>
  );
}

export default inClub(function ManageScreen(props) {
  const { id, keeper, name } = props.club;
  return (
    <Page wide title={manageTitle(props.club)} subtitle={<bdi>{name}</bdi>} back={clubPath(id)}>
      <div class="club-columns club-sections">
        <div class="stack club-sections">
          {keeper && <KeptSeasons {...props} />}
          <Games {...props} />
          <section class="stack">
            <h2>{say("The club")}</h2>
            <div class="menu">
              <InviteButton {...props} />
              <UsualRules {...props} />
              {keeper && <NameAndLink {...props} />}
            </div>
          </section>
        </div>
        <div class="stack club-sections">
          <Roster {...props} />
          <Leave {...props} />
        </div>
      </div>
    </Page>
  );
});
