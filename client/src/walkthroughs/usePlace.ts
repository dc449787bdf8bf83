import { useEffect, useState } from "preact/hooks";
import { here, hrefOf } from "../app/address.ts";

function placeInAddress(count: number): number | null {
  const place = Number(here().hash.match(/^#(\d+)$/)?.[1]);
  return place < count ? place : null;
}

/** Which of `count` positions the reader has reached, or null before the first. The address keeps it through a reload. */
export function usePlace(count: number): [number | null, (place: number) => void] {
  const [place, setPlace] = useState(() => placeInAddress(count));
  useEffect(() => {
    if (place !== null) history.replaceState(history.state, "", hrefOf(`${here().pathname}#${place}`));
  }, [place]);
  return [place, setPlace];
}
