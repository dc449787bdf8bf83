import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import type { FaceName, Me } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Face } from "../cards/Face.tsx";
import { toastFailure } from "./Toast.tsx";
import "./FacePicker.css";

const NAMES: Record<FaceName, string> = {
  fox: say("Fox"),
  owl: say("Owl"),
  bear: say("Bear"),
  rabbit: say("Rabbit"),
  frog: say("Frog"),
  dog: say("Dog"),
  panda: say("Panda"),
  penguin: say("Penguin"),
  pig: say("Pig"),
  lion: say("Lion"),
  flower: say("Flower"),
  sun: say("Sun"),
};
const FACES = [null, ...Object.keys(NAMES) as FaceName[]];

/** One tap chooses the face that others see, and saves it. */
export function FacePicker({ me, onSaved }: { me: Me; onSaved: (me: Me) => void }) {
  const [tapped, setTapped] = useState<{ face: FaceName | null }>();

  function choose(face: FaceName | null) {
    const body = { face };
    setTapped(body);
    answer(api.POST("/api/me/face", { body })).then(onSaved, toastFailure)
      .finally(() => setTapped((latest) => latest === body ? undefined : latest));
  }

  return (
    <fieldset class="face-picker">
      <legend>{say("Your face")}</legend>
      <div>
        {FACES.map((face) => (
          <label key={face}>
            <input
              type="radio"
              name="face"
              class="covering"
              aria-label={face ? NAMES[face] : say("Your initial")}
              checked={face === (tapped ?? me).face}
              onChange={() => choose(face)}
            />
            <Face seat={0} name={me.name ?? say("You")} face={face} />
          </label>
        ))}
      </div>
    </fieldset>
  );
}
