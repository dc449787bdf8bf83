import { answer, api } from "../api/client.ts";
import type { Send } from "../api/commands.ts";
import { isPhonesTable, offlinePlay } from "../api/onPhone.ts";
import type { TableView } from "../api/types.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { useScene } from "../board/useScene.ts";
import { Button } from "../ui/Button.tsx";

/** A table from before "Play without a connection" is on the server, so its next game needs one on the phone. */
export function PlayAgain({ send }: { send: Send<TableView> }) {
  const { id, game, rules, players, seats, speed, among_friends } = useScene().view;
  const navigate = useNavigate();

  async function rematch() {
    if (among_friends || !offlinePlay.value || isPhonesTable(id)) return send("rematch", { game });
    const level = seats.find((seat) => seat.who === "computer")?.level ?? undefined;
    const table = await answer(api.POST("/api/tables", { body: { seats: players, level, rules, speed } }));
    navigate(tablePath(table.id), true);
  }

  return <Button kind="main" onClick={rematch}>{say("Play again")}</Button>;
}
