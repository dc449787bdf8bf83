import { useRef, useState } from "preact/hooks";

/** A form's submit handler, which ignores a double tap, and why it last failed. */
export function useSubmit(action: () => Promise<unknown>): [(event: Event) => void, string | undefined] {
  const [error, setError] = useState<string>();
  const busy = useRef(false);

  function submit(event: Event) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    action()
      .then(() => setError(undefined), (failure) => setError(failure.message))
      .finally(() => busy.current = false);
  }

  return [submit, error];
}
