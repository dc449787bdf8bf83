import type { Speed } from "../api/types.ts";
import { say, sayAs } from "../app/messages.ts";
import { fourColour, sound } from "../app/preferences.ts";
import { Choice, type Option } from "./Choice.tsx";
import { Toggle } from "./Toggle.tsx";

const SPEEDS: Option<Speed>[] = [
  { value: "slow", label: sayAs("speed", "Relaxed") },
  { value: "normal", label: sayAs("speed", "Normal") },
  { value: "fast", label: sayAs("speed", "Quick") },
];

export function SpeedChoice(props: { value: Speed; onChange: (speed: Speed) => unknown }) {
  return <Choice legend={say("Speed")} options={SPEEDS} {...props} />;
}

/** The settings that belong to this device. */
export function Preferences() {
  return (
    <>
      <Toggle
        label={say("Sound")}
        detail={say("Soft sounds of cards, and a buzz on your turn")}
        checked={sound.value}
        onChange={(on) => sound.value = on}
      />
      <Toggle
        label={say("Four-colour deck")}
        detail={say("Green clubs and blue diamonds")}
        checked={fourColour.value}
        onChange={(on) => fourColour.value = on}
      />
    </>
  );
}
