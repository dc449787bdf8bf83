/** Puts SQLite's files on the origin-private file system, so that each commit is on the disk when it returns. */

import type { PyodideAPI } from "pyodide";

const FOLDER = "/disk";
export const DATABASE = `${FOLDER}/ohhell.db`;
const FILES = ["ohhell.db", "ohhell.db-wal", "ohhell.db-journal"];
/** Far more than the longest game takes, with its reviews. */
const ROOM_FOR_A_GAME = 2_000_000;
/** The worker of a page that was reloaded takes a moment to let go. */
const [TRIES, PAUSE_MS] = [100, 50];
const FILE_MODE = 0o100600;
const [EIO, ENOSPC] = [29, 51];

/** Workers have this, and the page's types do not. */
interface Handle {
  read(into: Int8Array, place: { at: number }): number;
  write(from: Int8Array, place: { at: number }): number;
  truncate(size: number): void;
  getSize(): number;
  flush(): void;
  close(): void;
}

async function open(folder: FileSystemDirectoryHandle, name: string): Promise<Handle> {
  const file = await folder.getFileHandle(name, { create: true });
  for (let tries = 1;; tries++) {
    try {
      return await (file as unknown as { createSyncAccessHandle(): Promise<Handle> })
        .createSyncAccessHandle();
    } catch (error) {
      if (tries === TRIES || (error as Error).name === "QuotaExceededError") throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
    }
  }
}

/** In a private window, Chromium reports a full disk only by the count that it returns. */
function writeAll(handle: Handle, bytes: Int8Array, at: number): number {
  if (handle.write(bytes, { at }) !== bytes.length) throw new DOMException("Full", "QuotaExceededError");
  return bytes.length;
}

export class Disk {
  private folder?: FileSystemDirectoryHandle;
  private readonly handles = new Map<string, Handle>();

  async open(name: string): Promise<void> {
    this.folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });
    for (const file of FILES) this.handles.set(file, await open(this.folder, file));
  }

  close(): void {
    for (const handle of this.handles.values()) handle.close();
    this.handles.clear();
  }

  /** A browser's estimate can be far out, so this tries it. An open handle would keep the room to itself. */
  async hasRoomForAGame(): Promise<boolean> {
    let spare: Handle | undefined;
    try {
      spare = await open(this.folder!, "spare");
      writeAll(spare, new Int8Array(ROOM_FOR_A_GAME), 0);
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
