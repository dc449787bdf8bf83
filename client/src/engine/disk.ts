/** Gives SQLite its files, in the browser's storage. */

import type { PyodideAPI } from "pyodide";
import { indexedFolder } from "./blocks.ts";
import { type Handle, privateFolder, type Store } from "./stores.ts";

const FOLDER = "/disk";
export const DATABASE = `${FOLDER}/ohhell.db`;
const FILES = ["ohhell.db", "ohhell.db-wal", "ohhell.db-journal"];
/** Far more than the longest game takes, with its reviews. */
const ROOM_FOR_A_GAME = 2_000_000;
const FILE_MODE = 0o100600;
const [EIO, ENOSPC] = [29, 51];

/** In a private window, Chromium reports a full disk only by the count that it returns. */
function writeAll(handle: Handle, bytes: Int8Array, at: number): number {
  if (handle.write(bytes, { at }) !== bytes.length) throw new DOMException("Full", "QuotaExceededError");
  return bytes.length;
}

/** A browser that gains a file system goes on with the games that it has. */
async function storeCalled(name: string): Promise<Store> {
  const began = (await indexedDB.databases()).some((database) => database.name === name);
  return began || !navigator.storage?.getDirectory ? indexedFolder(name) : privateFolder(name);
}

export class Disk {
  private store!: Store;
  private readonly handles = new Map<string, Handle>();

  async open(name: string): Promise<void> {
    this.store = await storeCalled(name);
    for (const file of FILES) this.handles.set(file, await this.store.open(file));
  }

  /** Nothing may be answered before this has settled. */
  saved(): Promise<void> {
    return this.store.saved();
  }

  async close(): Promise<void> {
    for (const handle of this.handles.values()) handle.close();
    this.handles.clear();
    await this.saved();
    this.store.close();
  }

  /** A browser's estimate can be far out, so this tries it. An open handle would keep the room to itself. */
  async hasRoomForAGame(): Promise<boolean> {
    let spare: Handle | undefined;
    try {
      spare = await this.store.open("spare");
      writeAll(spare, new Int8Array(ROOM_FOR_A_GAME), 0);
      spare.flush();
      return true;
    } catch {
      return false;
    } finally {
      spare?.truncate(0);
      spare?.close();
    }
  }

  /** A handle cannot be made or removed at once. So the files always exist, and SQLite takes an empty one for none. */
  mount(python: PyodideAPI): void {
    // deno-lint-ignore no-explicit-any -- Emscripten's nodes have no types.
    const FS = python.FS as any;
    const folder = FS.mkdir(FOLDER);
    const inMemory = folder.node_ops;

    const using = <T>(name: string, action: (handle: Handle) => T): T => {
      try {
        return action(this.handles.get(name)!);
      } catch (error) {
        throw new FS.ErrnoError((error as Error).name === "QuotaExceededError" ? ENOSPC : EIO);
      }
    };

    const moving =
      (name: string, move: typeof writeAll) =>
      (_: unknown, heap: Int8Array, start: number, length: number, at: number) =>
        using(name, (handle) => move(handle, heap.subarray(start, start + length), at));

    function file(name: string) {
      const node = inMemory.mknod(folder, name, FILE_MODE, 0);
      Object.defineProperty(node, "usedBytes", { get: () => using(name, (handle) => handle.getSize()) });
      node.node_ops = {
        getattr: node.node_ops.getattr,
        setattr: (_: unknown, { size }: { size?: number }) =>
          size !== undefined && using(name, (handle) => handle.truncate(size)),
      };
      node.stream_ops = {
        llseek: node.stream_ops.llseek,
        read: moving(name, (handle, into, at) => handle.read(into, { at })),
        write: moving(name, writeAll),
        fsync: () => using(name, (handle) => handle.flush()),
      };
      return node;
    }

    folder.node_ops = {
      ...inMemory,
      lookup: (_: unknown, name: string) => FILES.includes(name) ? file(name) : inMemory.lookup(folder, name),
      unlink: (_: unknown, name: string) =>
        using(name, (handle) => {
          handle.truncate(0);
          handle.flush();
        }),
    };
  }
}
