import { render } from "preact";
import { sendEveryGame } from "../api/offlinePlay.ts";
import { say, sayCount } from "../app/messages.ts";
import { tapAnswered } from "../app/taps.ts";
import { Confirm } from "./Confirm.tsx";

/** True once the server has all of this phone's games, or their player has given up those that cannot be sent. */
export async function mayErasePhonesGames(): Promise<boolean> {
  const stranded = await sendEveryGame();
  if (!stranded) return true;
  // Its button comes up where the one that was just pressed is.
  tapAnswered();
  const holder = document.body.appendChild(document.createElement("div"));
  const givenUp = await new Promise<boolean>((answer) =>
    render(
      <Confirm
        title={say("Lose games that cannot be sent?")}
        yes={say("Go on and lose them")}
        onConfirm={() => answer(true)}
        onClose={() => answer(false)}
      >
        {sayCount(
          "At least {count} game is only on this phone, and would be erased for good.",
          "At least {count} games are only on this phone, and would be erased for good.",
          stranded.count,
        )} {stranded.why}
      </Confirm>,
      holder,
    )
  );
  render(null, holder);
  holder.remove();
  return givenUp;
}
