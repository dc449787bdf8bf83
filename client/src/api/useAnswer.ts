import { useEffect, useState } from "preact/hooks";
import { answer, type Call, Refusal } from "./client.ts";

export interface Answer<T> {
  /** The latest success, kept while a newer answer is awaited. */
  data?: T;
  failure?: Error;
  reload: () => void;
  /** `reload`, unless the server refused and would only refuse again. */
  retry?: () => void;
}

/** Asks the server, and asks again whenever one of `keys` changes. */
export function useAnswer<T>(ask: () => Call<T>, keys: unknown[] = []): Answer<T> {
  const [state, setState] = useState<Pick<Answer<T>, "data" | "failure">>({});
  const [attempt, setAttempt] = useState(0);
  useEffect(() => {
    let wanted = true;
    answer(ask()).then(
      (data) => wanted && setState({ data }),
      (failure) => wanted && setState(({ data }) => ({ data, failure })),
    );
    return () => wanted = false;
  }, [...keys, attempt]);
  const reload = () => setAttempt((attempt) => attempt + 1);
  return { ...state, reload, retry: state.failure instanceof Refusal ? undefined : reload };
}
