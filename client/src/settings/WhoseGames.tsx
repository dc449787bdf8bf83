import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { offlinePlay } from "../api/onPhone.ts";
import type { Me, PlayerHere, ShownKey } from "../api/types.ts";
import { say, sayCount } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { GAMES_END } from "../ui/OfflinePlay.tsx";
import { Page } from "../ui/Page.tsx";
import { fetchKey, KeyCard } from "./KeyCard.tsx";
import type { Asked } from "./signIn.ts";
import "./WhoseGames.css";

function Player({ name, games, clubs, saved_rules, best_run }: PlayerHere) {
  return (
    <div class="player-here panel">
      <Face seat={1} name={name ?? ""} />
      <p>
        <b>
          <bdi>{name ?? say("No name given")}</bdi>
        </b>
        {dotted(
          games > 0 && sayCount("{count} game", "{count} games", games),
          clubs > 0 && sayCount("{count} club", "{count} clubs", clubs),
          saved_rules > 0 &&
            sayCount("{count} set of house rules", "{count} sets of house rules", saved_rules),
          best_run > 0 && say("a best run of {count} in practice", { count: best_run }),
        )}
      </p>
    </div>
  );
}

interface WayBackProps {
  hasKey: boolean;
  onSwitch: () => Promise<void>;
  onClose: () => void;
}

/** For the player who is being left, when this is their only browser. */
function WayBack({ hasKey, onSwitch, onClose }: WayBackProps) {
  const [shown, setShown] = useState<ShownKey>();
  const show = () => fetchKey().then(setShown);
  if (shown) {
    const done = <Button kind="main" onClick={onSwitch}>{say("It is written down. Switch to me")}</Button>;
    return (
      <Dialog key={shown.key} title={say("Their key")} footer={done} onClose={onClose}>
        <p>{say("Write this down for them, or take a picture of it.")}</p>
        <KeyCard shown={shown} />
        <p class="muted">{say("To come back, they choose “I have a key” in Settings.")}</p>
      </Dialog>
    );
  }
  return (
    <Dialog title={say("They need a way back")} onClose={onClose}>
      {hasKey
        ? (
          <>
            <p>{say("Only their key can bring their games back. Ask if they still have it.")}</p>
            <Button kind="main" onClick={onSwitch}>{say("They have it. Switch to me")}</Button>
            <Button onClick={show}>{say("Show their key")}</Button>
          </>
        )
        : (
          <>
            <p>{say("Their games are on this browser only. A key lets them get back to them.")}</p>
            <Button kind="main" onClick={show}>{say("Show their key")}</Button>
            <Button kind="quiet" onClick={onSwitch}>{say("Switch, and leave them no way back")}</Button>
          </>
        )}
    </Dialog>
  );
}

/** The question for someone who brings their games to a browser that has some already. */
export function WhoseGames({ question: { here, obstacle }, switchOver, merge }: Asked) {
  const [leaving, setLeaving] = useState<Me>();
  const [merging, setMerging] = useState(false);

  async function leave() {
    const them = await answer(api.GET("/api/me"));
    if (them.browsers > 1) await switchOver();
    else setLeaving(them);
  }

  return (
    <Page title={say("Whose games are these?")}>
      <p>{say("Someone has played on this browser already:")}</p>
      <Player {...here} />
      <MenuButton
        kind="main"
        title={say("Someone else’s")}
        detail={say("Switch to me. Their games stay theirs.")}
        onClick={leave}
      />
      {offlinePlay.value && <p class="muted">{GAMES_END}</p>}
      {obstacle ? <p class="muted">{obstacle}</p> : (
        <MenuButton
          title={say("Mine too")}
          detail={say("Put them together with my other games.")}
          onClick={() => setMerging(true)}
        />
      )}
      {leaving && (
        <WayBack
          hasKey={leaving.has_key}
          onSwitch={switchOver}
          onClose={() => setLeaving(undefined)}
        />
      )}
      {merging && (
        <Confirm
          title={say("Did you play them yourself?")}
          yes={say("Yes, they are all mine")}
          no={say("No, go back")}
          onConfirm={merge}
          onClose={() => setMerging(false)}
        >
          {say(
            "These games and yours become one player’s, and cannot be parted again. If this phone or tablet is borrowed or shared, go back.",
          )}
        </Confirm>
      )}
    </Page>
  );
}
