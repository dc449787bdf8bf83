/** What passes between the pages and the worker. Only one tab's worker runs, and it serves all the tabs. */

/** A download. `part` says what it is, and `name` where. */
export interface EngineFile {
  part: string;
  name: string;
  size: number;
}

export type Trouble = "download" | "unsupported" | "no-storage" | "full" | "newer" | "broken";

/** From the page that made the worker, which gets back a `Trouble` or null. */
export type Order =
  | { type: "start"; parts: Record<string, Blob>; folder: string; channel: string }
  | { type: "stop" };

export interface Asked {
  method: string;
  url: string;
  headers: [string, string][];
  body: Uint8Array;
}

export interface Reply {
  status: number;
  headers: [string, string][];
  body: Uint8Array<ArrayBuffer>;
}

export type Call =
  | { type: "request"; id: string; request: Asked }
  /** `page` names a lock that lasts as long as the page does. */
  | { type: "open"; id: string; url: string; page: string }
  | { type: "send"; id: string; text: string }
  | { type: "close"; id: string };

/** Each start of the engine is a run. It knows nothing of the calls that were meant for another. */
export type FromPage = { type: "hello" } | Call & { run: string };

export type Answer =
  | { type: "reply"; id: string; reply: Reply }
  | { type: "full"; id: string }
  | { type: "heard"; id: string; text: string }
  | { type: "closed"; id: string; code: number };

export type FromWorker = { type: "running"; run: string | null } | Answer;
