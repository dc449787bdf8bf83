import { useMemo } from "preact/hooks";
import { answer, api, Refusal } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { speed } from "../app/preferences.ts";
import { SeatsChoice } from "../setup/choices.tsx";
import { lastFriendsSeats as seats } from "../setup/lastRules.ts";
import { usePreview } from "../setup/usePreview.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import type { ClubProps } from "./InClub.tsx";

export function NewTable({ club, send, onClose }: ClubProps & { onClose: () => void }) {
  const navigate = useNavigate();
  const unfit = usePreview(club.rules, seats.value, { friends: true }).failure instanceof Refusal;
  // If the club cannot be told of the table, another try must not open a second.
  const opened = useMemo(() => ({ id: "" }), [seats.value]);

  async function start() {
    const rules = unfit ? undefined : club.rules;
    const body = { friends: true, rules, seats: seats.value, speed: speed.value };
    opened.id ||= (await answer(api.POST("/api/tables", { body }))).id;
    await send("rooms", { room: opened.id });
    navigate(tablePath(opened.id));
  }

  return (
    <Dialog title={say("Start a table")} onClose={onClose}>
      <SeatsChoice value={seats.value} onChange={(chosen) => seats.value = chosen} />
      <p class="muted">
        {unfit
          ? say("The club’s rules don’t suit this many players, so you start from the standard game.")
          : say("The others will find it on the club’s page. Computers fill any empty seats.")}
      </p>
      <Button kind="main" onClick={start}>{say("Open the table")}</Button>
    </Dialog>
  );
}
