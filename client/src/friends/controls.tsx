/** What the lobby and the game's menu both offer. */
import { useLocation } from "preact-iso";
import type { ComponentChildren } from "preact";
import { useSite } from "../api/useMe.ts";
import { Choice, type Option } from "../ui/Choice.tsx";
import { ConfirmButton } from "../ui/Confirm.tsx";
import { toastFailure } from "../ui/Toast.tsx";
import type { FriendsProps } from "./seats.ts";

const CLOCKS: Option<number>[] = [
  { value: 0, label: "None", detail: "The table waits for every move." },
  ...[15, 30, 60].map((value) => ({
    value,
    label: `${value} s`,
    detail: "When time runs out, a computer makes that move.",
  })),
];

export function ClockChoice({ view, send }: FriendsProps) {
  const change = (clock: number) => send("settings", { clock }).catch(toastFailure);
  return <Choice legend="Clock for each move" options={CLOCKS} value={view.clock} onChange={change} />;
}

export function BigScreenTip({ view }: Pick<FriendsProps, "view">) {
  const site = useSite();
  return (
    <p class="muted">
      For a <a href={`/watch/${view.invite}`} target="_blank">big screen</a>, open <b>{site}/watch</b>{" "}
      on a TV or tablet and enter the code.
    </p>
  );
}

export function LeaveButton(
  { send, children }: Pick<FriendsProps, "send"> & { children: ComponentChildren },
) {
  const { route } = useLocation();
  const leave = () => send("leave").then(() => route("/", true));
  return (
    <ConfirmButton
      kind="quiet"
      label="Leave this table"
      title="Leave this table?"
      yes="Leave"
      no="Stay"
      onConfirm={leave}
    >
      {children}
    </ConfirmButton>
  );
}
