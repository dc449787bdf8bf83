import { easy } from "../app/easy.ts";
import { say } from "../app/messages.ts";
import { Toggle } from "../ui/Toggle.tsx";
import { canSpeak, speech } from "./preferences.ts";

export function EasySwitch() {
  return (
    <>
      <Toggle
        label={say("Easy to see and tap")}
        detail={say("Large print, more time, and a button to play each card")}
        checked={easy.value}
        onChange={(on) => easy.value = on}
      />
      {easy.value && canSpeak && (
        <Toggle
          label={say("Speak bids and cards")}
          detail={say("This device says what everyone plays")}
          checked={speech.value}
          onChange={(on) => speech.value = on}
        />
      )}
    </>
  );
}
