/** Files in IndexedDB, for a browser with no file system, such as WebKitGTK. Each is held in memory too. */

import type { Handle, Store } from "./stores.ts";

const BLOCK = 16_384;
const BLOCKS = "blocks";

type Change = (blocks: IDBObjectStore) => void;

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

const blocksFrom = (name: string, first: number) => IDBKeyRange.bound([name, first], [name, Infinity]);

class BlockFile implements Handle {
  private bytes = new Int8Array();
  private size = 0;
  private readonly dirty = new Set<number>();

  constructor(
    private readonly name: string,
    blocks: Int8Array[],
    private readonly commit: (change: Change) => void,
  ) {
    blocks.forEach((block, index) => this.write(block, { at: index * BLOCK }));
    this.dirty.clear();
  }

  read(into: Int8Array, { at }: { at: number }): number {
    const found = this.bytes.subarray(at, Math.min(at + into.length, this.size));
    into.set(found);
    return found.length;
  }

  write(from: Int8Array, { at }: { at: number }): number {
    if (at + from.length > this.size) this.truncate(at + from.length);
    this.bytes.set(from, at);
    this.touch(at, at + from.length);
    return from.length;
  }

  truncate(size: number): void {
    if (size > this.bytes.length) {
      const larger = new Int8Array(size * 2);
      larger.set(this.bytes);
      this.bytes = larger;
    }
    this.bytes.fill(0, size, this.size);
    this.touch(Math.min(size, this.size), Math.max(size, this.size));
    this.size = size;
  }

  getSize(): number {
    return this.size;
  }

  flush(): void {
    const count = Math.ceil(this.size / BLOCK);
    const changed = [...this.dirty].filter((index) => index < count).map((index) =>
      [index, this.bytes.slice(index * BLOCK, Math.min((index + 1) * BLOCK, this.size))] as const
    );
    this.dirty.clear();
    this.commit((blocks) => {
      blocks.delete(blocksFrom(this.name, count));
      for (const [index, block] of changed) blocks.put(block, [this.name, index]);
    });
  }

  close(): void {
    this.flush();
  }

  private touch(start: number, end: number): void {
    for (let index = Math.floor(start / BLOCK); index * BLOCK < end; index++) this.dirty.add(index);
  }
}

export async function indexedFolder(name: string): Promise<Store> {
  const opening = indexedDB.open(name);
  opening.onupgradeneeded = () => opening.result.createObjectStore(BLOCKS);
  const database = await result(opening);
  /** Once one commit has failed no other is tried, so what is stored is always a past state of the files. */
  let saved = Promise.resolve();

  function commit(change: Change) {
    saved = saved.then(() =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction(BLOCKS, "readwrite", { durability: "strict" });
        transaction.oncomplete = () => resolve();
        transaction.onabort = () => reject(transaction.error);
        change(transaction.objectStore(BLOCKS));
      })
    );
  }

  async function open(name: string) {
    await saved;
    const blocks = database.transaction(BLOCKS).objectStore(BLOCKS);
    return new BlockFile(name, await result(blocks.getAll(blocksFrom(name, 0))), commit);
  }

  return { open, saved: () => saved, close: () => database.close() };
}
