import { useSignal } from "@preact/signals";
import { tapAnswered } from "../app/taps.ts";
import { toastFailure, withdrawFailure } from "./Toast.tsx";

/** A control's handler, and whether it is busy: while a promise from `action` is unsettled, it does nothing. */
export function useAction<Args extends unknown[]>(
  action: (...args: Args) => unknown,
): [(...args: Args) => void, boolean] {
  const busy = useSignal(false);

  function act(...args: Args) {
    const result = busy.value ? undefined : action(...args);
    if (!(result instanceof Promise)) return;
    busy.value = true;
    withdrawFailure();
    result.catch(toastFailure).finally(() => {
      busy.value = false;
      tapAnswered();
    });
  }

  return [act, busy.value];
}
