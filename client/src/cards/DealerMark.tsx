import { say, sayAs } from "../app/messages.ts";
import "./DealerMark.css";

export function DealerMark() {
  return (
    <span class="dealer-mark" role="img" aria-label={say("Dealer")} title={say("Dealer")}>
      {sayAs("short for dealer", "D")}
    </span>
  );
}
