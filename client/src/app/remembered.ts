import { type Signal, signal } from "@preact/signals";

/** What `remembered` has stored under a key, in whichever tab. */
export function recalled<T>(key: string, initial: T): T {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null") ?? initial;
  } catch {
    return initial;
  }
}

/** A signal kept in this browser. Where storage is blocked or full, it lasts as long as the page. */
export function remembered<T>(key: string, initial: T): Signal<T> {
  const kept = signal(recalled(key, initial));
  kept.subscribe((value) => {
    try {
      if (value !== initial) localStorage.setItem(key, JSON.stringify(value));
      else localStorage.removeItem(key);
    } catch { /* The value is still in the signal. */ }
  });
  return kept;
}

/** Stores a value for `recalled`. */
export function remember(key: string, value: unknown): void {
  remembered<unknown>(key, null).value = value;
}
