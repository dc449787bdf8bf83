import { answer, api } from "../api/client.ts";
import type { ShownKey } from "../api/types.ts";
import { say } from "../app/messages.ts";
import "./KeyCard.css";

/** The same key each time. It is made if this browser has none to show. */
export const fetchKey = (): Promise<ShownKey> => answer(api.POST("/api/me/key/show"));

/** A key as a QR code and as letters. The code is drawn here, as a picture's address could be logged. */
export function KeyCard({ shown: { key, qr } }: { shown: ShownKey }) {
  const dark = qr.flatMap((row, y) =>
    [...row].map((module, x) => module === "1" ? `M${x} ${y}h1v1h-1z` : "")
  );
  return (
    <div class="key-card on-felt">
      <svg viewBox={`0 0 ${qr.length} ${qr.length}`} role="img" aria-label={say("The key as a QR code")}>
        <path d={dark.join("")} />
      </svg>
      <p class="key-letters" translate={false}>
        {key.split("-").map((letters, place) => <span key={place}>{`${letters} `}</span>)}
      </p>
    </div>
  );
}
