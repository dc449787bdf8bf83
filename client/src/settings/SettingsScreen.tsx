import { answer, api } from "../api/client.ts";
import { canPlayOffline } from "../api/offlinePlay.ts";
import { phoneOnly } from "../api/onPhone.ts";
import type { Me } from "../api/types.ts";
import { useMe } from "../api/useMe.ts";
import { hasServer, root } from "../app/address.ts";
import { say, sayAs } from "../app/messages.ts";
import { speed } from "../app/preferences.ts";
import { EasySwitch } from "../board/EasySwitch.tsx";
import { CardRow } from "../cards/CardRow.tsx";
import { Button, MenuButton } from "../ui/Button.tsx";
import { FacePicker } from "../ui/FacePicker.tsx";
import { Icon } from "../ui/Icon.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { NameField, useName } from "../ui/NameField.tsx";
import { NeedsSignal } from "../ui/NeedsSignal.tsx";
import { Page } from "../ui/Page.tsx";
import { Preferences, SpeedChoice } from "../ui/Preferences.tsx";
import { Section } from "../ui/Section.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { toast } from "../ui/Toast.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { GamesFile } from "./GamesFile.tsx";
import { KeyButton } from "./KeyButton.tsx";
import { Forgetting, SigningOut } from "./Leaving.tsx";
import { OfflineRow } from "./OfflineRow.tsx";
import "./SettingsScreen.css";

const SAMPLES = ["KS", "QH", "JC", "9D"].map((card) => ({ card, caption: null }));

function NameForm({ onSaved }: { onSaved: (me: Me) => void }) {
  const [name, setName] = useName();
  const [save, error] = useSubmit(async () => {
    const me = await answer(api.POST("/api/me", { body: { name } }));
    setName(me.name!);
    onSaved(me);
    toast(say("Your name is saved."));
  });
  return (
    <form class="stack" onSubmit={save}>
      <NameField deliberate value={name} error={error} onInput={setName} />
      <Button submit>{say("Save name")}</Button>
    </form>
  );
}

function YourGames({ me, onChange }: { me: Me; onChange: () => void }) {
  return (
    <Section title={say("Your games")}>
      {hasServer && (
        <div class="menu">
          <KeyButton title={say("Show my key")} onShown={onChange} />
          <MenuButton
            lead={<Icon name="person" />}
            title={say("I have a key")}
            detail={say("Bring your games to this phone")}
            href="/recover"
          />
        </div>
      )}
      <div class="menu">
        {canPlayOffline && <OfflineRow />}
        <GamesFile />
      </div>
      <div class="menu">
        {hasServer && <SigningOut me={me} />}
        <Forgetting me={me} />
      </div>
    </Section>
  );
}

export default function SettingsScreen() {
  const { data: me, failure, retry, reload, show } = useMe();
  return (
    <Page title={say("Settings")} tab="you" hero={<LanguageChoice />} wide>
      <div class="settings panels">
        <div class="stack">
          <Section title={say("At the table")}>
            <div class="panel stack">
              <EasySwitch />
              <SpeedChoice value={speed.value} onChange={(chosen) => speed.value = chosen} />
              <Preferences />
              <CardRow cards={SAMPLES} />
            </div>
          </Section>
        </div>
        {phoneOnly.value ? <NeedsSignal /> : (
          <div class="stack">
            <Section title={sayAs("tab", "You")}>
              <div class="panel stack">
                <NameForm onSaved={show} />
                {me && <FacePicker me={me} onSaved={show} />}
              </div>
            </Section>
            {me ? <YourGames me={me} onChange={reload} /> : <Unanswered failure={failure} retry={retry} />}
          </div>
        )}
      </div>
      <a
        class="button button-quiet settings-licences"
        href={new URL("licences.txt", root).href}
        target="_blank"
      >
        {say("Licences")}
      </a>
    </Page>
  );
}
