import type { ComponentChildren } from "preact";
import type { Speed } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { EasySwitch } from "../board/EasySwitch.tsx";
import { useScene } from "../board/useScene.ts";
import { Guide } from "../guide/Guide.tsx";
import { RuleSentences } from "../house-rules/RuleSentences.tsx";
import { MenuButton } from "../ui/Button.tsx";
import { Disclosure } from "../ui/Disclosure.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { Preferences, SpeedChoice } from "../ui/Preferences.tsx";

export function TableMenu(
  { onSpeed, children }: { onSpeed: (speed: Speed) => unknown; children?: ComponentChildren },
) {
  const { view } = useScene();
  return (
    <>
      <EasySwitch />
      {children}
      {view.may_host && <SpeedChoice value={view.speed} onChange={onSpeed} />}
      <Preferences />
      <LanguageChoice />
      <Disclosure title={say("This table’s rules")}>
        <RuleSentences rules={view.rules} seats={view.players} />
      </Disclosure>
      <Disclosure title={say("How to play")}>
        <Guide />
      </Disclosure>
      <MenuButton
        href="/"
        title={say("Home")}
        detail={view.worth_keeping ? say("Your game is saved") : undefined}
      />
    </>
  );
}
