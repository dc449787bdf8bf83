import { api } from "../api/client.ts";
import type { OwnClub } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useRefresh } from "../api/useRefresh.ts";
import { say } from "../app/messages.ts";
import { dotted, isolated } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { MenuButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { clubPath, openRoomPath } from "./paths.ts";
import { roomInWords } from "./words.ts";

const REFRESH_SECONDS = 15;
const FIRST_GUEST_SEAT = 4;

interface Props {
  club: OwnClub;
  /** The address of a room that the screen already offers. */
  except?: string;
}

/** Whoever is waiting for the reader in a club: at an open table or pad, or to be let in. */
export function Calls({ club: { id, name }, except }: Props) {
  const asked = useAnswer(() => api.GET("/api/clubs/{id}", { params: { path: { id } } }));
  useRefresh(asked, REFRESH_SECONDS);
  const { data: club, failure } = asked;
  if (!club || failure) return null;

  const rooms = club.open_rooms.map((room) => ({
    href: openRoomPath(room),
    who: room.names[0],
    title: roomInWords(room).title,
    detail: dotted(isolated(name), room.has_seat_free && !room.yours && say("Take a seat")),
  }));
  const claims = club.claims.filter(({ needs_keeper }) => club.keeper || !needs_keeper).map((claim) => ({
    href: clubPath(id),
    who: claim.name,
    title: say("{name} asks to join", { name: isolated(claim.name) }),
    detail: isolated(name),
  }));
  const ended = club.celebration && {
    href: clubPath(id),
    who: name,
    title: say("The season has a champion"),
    detail: isolated(name),
    lead: <Icon name="crown" />,
  };
  return (
    <>
      {[...rooms, ...claims, ...ended ? [ended] : []].filter(({ href }) => href !== except).map((
        { who, ...call },
        place,
      ) => (
        <MenuButton
          key={call.href + who}
          kind="calling"
          lead={<Face seat={FIRST_GUEST_SEAT + place} name={who} />}
          {...call}
        />
      ))}
    </>
  );
}
