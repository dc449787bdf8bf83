import { useEffect, useRef } from "preact/hooks";
import { api } from "../api/client.ts";
import { say } from "../app/messages.ts";
import { KeyButton } from "./KeyButton.tsx";

/** What lies under the tabs is not in sight. */
const TABS_PX = 60;

/** Once this has been in sight, the offer has been made. If the server misses that, it is made again. */
export function KeyOffer() {
  const offer = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const watcher = new IntersectionObserver((changes) => {
      if (!changes.some(({ isIntersecting }) => isIntersecting)) return;
      watcher.disconnect();
      api.POST("/api/me/key/decline").catch(() => {});
    }, { threshold: 0.9, rootMargin: `0px 0px -${TABS_PX}px` });
    watcher.observe(offer.current!);
    return () => watcher.disconnect();
  }, []);
  return (
    <div ref={offer} class="stack">
      <KeyButton title={say("Keep your games safe")} />
    </div>
  );
}
