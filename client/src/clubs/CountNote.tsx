import { answer, api } from "../api/client.ts";
import type { GameCount } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useRefresh } from "../api/useRefresh.ts";
import { say } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import "./CountNote.css";

const REFRESH_SECONDS = 8;

const NOTES: Record<GameCount["status"], string | null> = {
  counted: say("This game counts for the club."),
  corrected: say("A keeper has corrected this game in the club, and those totals stand."),
  struck: say("A keeper has struck this game out, so it does not count for the club."),
  uncounted: say("This game does not count for the club until a member adds it."),
  outdated: say("The latest changes do not count for the club until a member adds them."),
  ended_early: say("A game that was cut short does not count for the club."),
  too_few: say("This game does not count for the club, as fewer than two people played most of it."),
  damaged: say("The club’s record can’t be read, so this game may not count. Tell whoever runs this server."),
  playing: null,
};

interface Props {
  room: string;
  game: number;
  /** The room's, as any change to a pad may change the answer. */
  version: number;
  /** The club's id, if the reader is a member. */
  club?: string;
}

/** Whether a game at a club's table or pad is in its standings. */
export function CountNote({ room, game, version, club }: Props) {
  const params = { path: { id: room, game } };
  const asked = useAnswer(() => api.GET("/api/clubs/of-room/{id}/games/{game}", { params }), [version]);
  useRefresh(asked, REFRESH_SECONDS);
  const status = asked.data?.status;

  async function count(id: string) {
    await answer(api.POST("/api/clubs/{id}/count", { params: { path: { id } }, body: { room, game } }));
    asked.reload();
  }

  if (!status || !NOTES[status]) return null;
  const waits = status === "uncounted" || status === "outdated";
  return (
    <>
      <p class="count-note muted" role="status">{NOTES[status]}</p>
      {waits && club && <Button onClick={() => count(club)}>{say("Add it to the standings")}</Button>}
    </>
  );
}
