import { useState } from "preact/hooks";
import { toastFailure } from "./Toast.tsx";

/** What a control shows, and its handler. A choice is shown while it is on its way, and goes back if it fails. */
export function useChoosing<T, Shown = T>(
  value: Shown,
  onChange: (value: T) => unknown,
): [T | Shown, (value: T) => Promise<void>] {
  const [asked, setAsked] = useState<{ value: T }>();

  async function choose(value: T) {
    const asking = { value };
    setAsked(asking);
    try {
      await onChange(value);
    } catch (failure) {
      toastFailure(failure as Error);
    }
    setAsked((latest) => latest === asking ? undefined : latest);
  }

  return [asked ? asked.value : value, choose];
}
