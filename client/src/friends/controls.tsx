/** What the lobby and the game's menu both offer. */
import type { TableView } from "../api/types.ts";
import { useSite } from "../api/useMe.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayAs, sayWith } from "../app/messages.ts";
import { Choice, type Option } from "../ui/Choice.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import { type FriendsProps, people } from "./seats.ts";

const CLOCKS: Option<number>[] = [
  { value: 0, label: sayAs("clock", "None"), detail: say("The table waits for every move.") },
  ...[15, 30, 60].map((seconds) => ({
    value: seconds,
    label: say("{seconds} s", { seconds }),
    detail: say("When time runs out, a computer makes that move."),
  })),
];

export function ClockChoice({ view, send }: FriendsProps) {
  const change = (clock: number) => send("settings", { clock });
  return <Choice legend={say("Clock for each move")} options={CLOCKS} value={view.clock} onChange={change} />;
}

export function BigScreenTip({ view }: Pick<FriendsProps, "view">) {
  const address = `${useSite() ?? ""}/watch`;
  const link = <a href={`/watch/${view.invite}`} target="_blank">{say("Show it on this screen")}</a>;
  return (
    <p class="muted">
      {sayWith("For a big screen, open {address} on a TV or tablet and enter the code.", {
        address: <b>{address}</b>,
      })} {link}
    </p>
  );
}

function afterLeaving(view: TableView): string {
  switch (view.phase) {
    case "lobby":
      return people(view).length > 1
        ? say("Your seat becomes open, and the others can play without you.")
        : say("Nobody else is seated, so there is no game to lose.");
    case "over":
      return say(
        "You won’t be in the next game. This result stands, and the hands you played stay with your games.",
      );
    default:
      return say(
        "A computer takes your seat for good. Any hands you have finished stay with your games. To keep the seat and come back later, just close the page.",
      );
  }
}

export function LeaveButton({ view, send }: FriendsProps) {
  const navigate = useNavigate();
  return (
    <ConfirmButton
      kind="quiet"
      label={say("Leave this table")}
      title={say("Leave this table?")}
      yes={say("Leave")}
      no={say("Stay")}
      onConfirm={(attempt) => send("leave", undefined, attempt).then(() => navigate("/", true))}
    >
      {afterLeaving(view)}
    </ConfirmButton>
  );
}
