import { useEffect, useState } from "preact/hooks";
import type { SeasonPage } from "../../api/types.ts";
import type { ClubProps } from "../InClub.tsx";

/** A season whose champion the reader had not been shown. It lasts for this visit to the screen. */
export function useCelebration({ club: { celebration }, send }: ClubProps): SeasonPage | null {
  const [shown, setShown] = useState(celebration);
  useEffect(() => {
    if (!celebration) return;
    setShown(celebration);
    // If that is lost, they only see it once more.
    send("celebrated", { last: celebration.season.last }).catch(() => {});
  }, [celebration?.season.last]);
  return shown;
}
