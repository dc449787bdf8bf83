import { useEffect, useState } from "preact/hooks";
import { clock } from "./days.ts";

export function Countdown({ until }: { until: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return (
    <p class="daily-countdown" role="timer">
      Next deal in <b>{clock(Math.max(0, Math.ceil((until - Date.now()) / 1000)))}</b>
    </p>
  );
}
