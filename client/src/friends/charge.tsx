/** Anyone seated may stand in for a host who is away, but only on purpose: she may just be sending the link. */
import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import type { TableView } from "../api/types.ts";
import { Button } from "../ui/Button.tsx";
import { nameAt } from "./seats.ts";

const standingIn = signal(false);

/** The view, in which a stand-in may host only after taking charge. */
export function useCharge(view: TableView): TableView {
  const may_host = view.may_host && (view.seat === view.host || standingIn.value);
  useEffect(() => () => standingIn.value = false, [view.may_host]);
  return useMemo(() => ({ ...view, may_host }), [view, may_host]);
}

export function TakeCharge({ view }: { view: TableView }) {
  if (view.may_host || view.seat === null || !view.seats[view.host!].away) return null;
  return (
    <Button onClick={() => standingIn.value = true}>{nameAt(view, view.host)} is away. Take charge</Button>
  );
}
