import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";
import { here } from "./address.ts";

function stored<T>(key: string): T | null {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** State that outlasts a reload of this tab, and ends with its component. It must be JSON. */
export function useUnfinished<T>(name: string, initial: T): [T, Dispatch<StateUpdater<T>>] {
  const [key] = useState(`${name} ${here().pathname}${here().search}`);
  const [value, setValue] = useState(() => stored<T>(key) ?? initial);
  useLayoutEffect(() => {
    try {
      sessionStorage.setItem(key, JSON.stringify(value));
      return () => sessionStorage.removeItem(key);
    } catch { /* Where storage is blocked or full, it lasts as long as the page. */ }
  }, [value]);
  return [value, setValue];
}
