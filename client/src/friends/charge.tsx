/** Anyone seated may stand in for a missing host, but only on purpose: she may just be sending the link. */
import { createContext } from "preact";
import { useContext, useEffect, useMemo, useState } from "preact/hooks";
import type { TableView } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { nameAt } from "./seats.ts";

/** The way to take charge, while that is on offer. */
export const ChargeOffer = createContext<(() => void) | null>(null);

const GUEST = { may_host: false, may_set_levels: false, may_remove: [], removed: [] };

/** The view, in which a stand-in may host only after taking charge, and the value for `ChargeOffer`. */
export function useCharge(given: TableView): [TableView, (() => void) | null] {
  const [taken, setTaken] = useState(false);
  useEffect(() => setTaken(false), [given.may_host]);
  const offered = given.may_host && !given.is_host && !taken;
  const view = useMemo(() => offered ? { ...given, ...GUEST } : given, [given, offered]);
  return [view, offered ? () => setTaken(true) : null];
}

export function TakeCharge({ view }: { view: TableView }) {
  const takeCharge = useContext(ChargeOffer);
  if (!takeCharge) return null;
  // Two minutes in a lobby is nothing unusual, so the offer is quiet while the host is here.
  if (view.host === null || !view.seats[view.host].away) {
    return <Button kind="quiet" onClick={takeCharge}>{say("Take charge for the host")}</Button>;
  }
  const name = nameAt(view, view.host);
  return <Button onClick={takeCharge}>{say("{name} is away. Take charge", { name })}</Button>;
}
