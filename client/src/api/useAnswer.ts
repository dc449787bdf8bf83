import { useEffect, useState } from "preact/hooks";
import { answer, type Call, Refusal } from "./client.ts";

const RETRY_MS = 3_000;

export interface Answer<T> {
  /** The latest success, kept while a newer answer is awaited. */
  data?: T;
  /** `data`, unless it answers earlier keys. */
  current?: T;
  failure?: Error;
  reload: () => void;
  /** Takes what a command answered, in place of what was asked before it. */
  show: (data: T) => void;
  /** `reload`, unless the server refused and would only refuse again. */
  retry?: () => void;
}

/** Asks the server until it answers, and again whenever one of `keys` changes. `ask` must be safe to repeat. */
export function useAnswer<T>(ask: () => Call<T>, keys: unknown[] = []): Answer<T> {
  const question = JSON.stringify(keys);
  const [success, setSuccess] = useState<{ question: string; data: T }>();
  const [failed, setFailed] = useState<{ question: string; failure: Error }>();
  const [attempt, setAttempt] = useState(0);
  const reload = () => setAttempt((attempt) => attempt + 1);

  function succeed(data: T) {
    setSuccess({ question, data });
    setFailed(undefined);
  }

  useEffect(() => {
    let wanted = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    answer(ask()).then((data) => wanted && succeed(data), (failure) => {
      if (!wanted) return;
      setFailed({ question, failure });
      if (!(failure instanceof Refusal)) retry = setTimeout(reload, RETRY_MS);
    });
    return () => {
      wanted = false;
      clearTimeout(retry);
    };
  }, [question, attempt]);

  const failure = failed?.question === question ? failed.failure : undefined;
  return {
    data: success?.data,
    current: success?.question === question ? success.data : undefined,
    failure,
    reload,
    retry: failure instanceof Refusal ? undefined : reload,
    show(data) {
      succeed(data);
      reload();
    },
  };
}
