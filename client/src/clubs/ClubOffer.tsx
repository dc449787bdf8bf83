import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useRefresh } from "../api/useRefresh.ts";
import { hasServer } from "../app/address.ts";
import { say } from "../app/messages.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { CountNote } from "./CountNote.tsx";
import { FoundForm, type Origin } from "./FoundForm.tsx";
import { clubPath } from "./paths.ts";
import "./clubs.css";

const REFRESH_SECONDS = 8;

function Choices({ onClose, ...origin }: Origin & { room: string; onClose: () => void }) {
  const { data: clubs, failure, retry } = useAnswer(() => api.GET("/api/clubs"));

  async function addTo(id: string) {
    await answer(
      api.POST("/api/clubs/{id}/rooms", { params: { path: { id } }, body: { room: origin.room } }),
    );
    onClose();
  }

  return (
    <Dialog title={say("Keep standings in a club")} onClose={onClose}>
      <p>
        {say(
          "A club keeps your standings from week to week, and has one link for every game. It starts with these players, and any game that you have played out here.",
        )}
      </p>
      {clubs?.map(({ id, name }) => (
        <Button key={id} onClick={() => addTo(id)}>{say("Add to {club}", { club: isolated(name) })}</Button>
      ))}
      {clubs && clubs.length > 0 && <h3>{say("Or start another")}</h3>}
      {clubs ? <FoundForm {...origin} /> : <Unanswered failure={failure} retry={retry} />}
    </Dialog>
  );
}

interface Props extends Origin {
  room: string;
  game: number;
  /** The room's. */
  version: number;
  /** Whether the reader could give the room to a club. A follower is only told about a club that it has. */
  mayOffer: boolean;
}

/** After a game among people: whether it counts and the way to its club, or the way to having one. */
export const ClubOffer = (props: Props) => hasServer ? <Offer {...props} /> : null;

function Offer({ room, game, version, names, mayOffer }: Props) {
  const params = { path: { id: room } };
  const asked = useAnswer(() => api.GET("/api/clubs/of-room/{id}", { params }), [room]);
  const { data, reload } = asked;
  const [choosing, setChoosing] = useState(false);
  // Someone else at the table may found it.
  useRefresh(asked, REFRESH_SECONDS);

  function close() {
    setChoosing(false);
    reload();
  }

  if (data?.taken) {
    return (
      <>
        {data.club && (
          <Button kind="outline" class="club-offer" href={clubPath(data.club.id)}>
            {say("Standings of {club}", { club: isolated(data.club.name) })}
          </Button>
        )}
        <CountNote key={game} room={room} game={game} version={version} club={data.club?.id} />
      </>
    );
  }
  if (!mayOffer) return null;
  return (
    <>
      <Button kind="outline" class="club-offer" disabled={!data} onClick={() => setChoosing(true)}>
        {say("Keep standings in a club")}
      </Button>
      {choosing && <Choices room={room} names={names} onClose={close} />}
    </>
  );
}
