/** Where a browser can keep files for the engine. */

/** The worker of a page that was reloaded takes a moment to let go. */
const [TRIES, PAUSE_MS] = [100, 50];

/** As a worker gets from the origin-private file system. The page's types do not have it. */
export interface Handle {
  read(into: Int8Array, place: { at: number }): number;
  write(from: Int8Array, place: { at: number }): number;
  truncate(size: number): void;
  getSize(): number;
  flush(): void;
  close(): void;
}

export interface Store {
  open(name: string): Promise<Handle>;
  /** Settles once all that has been flushed is on the disk. */
  saved(): Promise<void>;
  close(): void;
}

export async function privateFolder(name: string): Promise<Store> {
  const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });

  async function open(name: string, tries = 1): Promise<Handle> {
    const file: unknown = await folder.getFileHandle(name, { create: true });
    try {
      return await (file as { createSyncAccessHandle(): Promise<Handle> }).createSyncAccessHandle();
    } catch (error) {
      if (tries === TRIES || (error as Error).name === "QuotaExceededError") throw error;
      await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
      return open(name, tries + 1);
    }
  }

  return { open, saved: () => Promise.resolve(), close() {} };
}
