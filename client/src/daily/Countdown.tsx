import { sayWith } from "../app/messages.ts";
import { useSecondsLeft } from "../app/useSecondsLeft.ts";
import { clock } from "./days.ts";
import "./Countdown.css";

export function Countdown({ until }: { until: number }) {
  const seconds = useSecondsLeft(until);
  return (
    <p class="daily-countdown muted" role="timer">
      {sayWith("Next deal in {time}", { time: <b>{clock(seconds)}</b> })}
    </p>
  );
}
