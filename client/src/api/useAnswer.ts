import { useEffect, useState } from "preact/hooks";
import { answer, type Call } from "./client.ts";

export interface Answer<T> {
  /** The latest success, kept while a newer answer is awaited. */
  data?: T;
  failure?: Error;
  reload: () => void;
}

/** Asks the server, and asks again whenever one of `keys` changes. */
export function useAnswer<T>(ask: () => Call<T>, keys: unknown[] = []): Answer<T> {
  const [state, setState] = useState<Omit<Answer<T>, "reload">>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    answer(ask()).then(
      (data) => wanted && setState({ data }),
      (failure) => wanted && setState(({ data }) => ({ data, failure })),
    );
    return () => wanted = false;
  }, [...keys, attempt]);
  return { ...state, reload: () => setAttempt((attempt) => attempt + 1) };
}
