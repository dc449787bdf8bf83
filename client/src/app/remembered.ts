import { type Signal, signal } from "@preact/signals";

/** A signal kept in this browser. Where storage is blocked or full, it lasts as long as the page. */
export function remembered<T>(key: string, initial: T): Signal<T> {
  const kept = signal(initial);
  try {
    kept.value = JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch { /* The initial value stands. */ }
  kept.subscribe((value) => {
    try {
      if (value !== initial) localStorage.setItem(key, JSON.stringify(value));
      else localStorage.removeItem(key);
    } catch { /* The value is still in the signal. */ }
  });
  return kept;
}
