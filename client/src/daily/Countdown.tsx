import { sayWith } from "../app/messages.ts";
import { useSecondsLeft } from "../app/useSecondsLeft.ts";
import { clock } from "./days.ts";

export function Countdown({ until }: { until: number }) {
  const seconds = useSecondsLeft(until);
  return (
    <span class="daily-countdown" role="timer">
      {sayWith("Next deal in {time}", { time: <b>{clock(seconds)}</b> })}
    </span>
  );
}
