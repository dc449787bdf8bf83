/** The engine's files, which are fetched once and kept. The service worker keeps those of each new release. */

import { root } from "../app/address.ts";
import type { EngineFile } from "./protocol.ts";

/** The build of the engine that this page was made with. */
export const release: string = document.querySelector<HTMLMetaElement>("meta[name=engine]")?.content ?? "";

const CACHE = `ohhell engine ${root.pathname}`;
const addressOf = (name: string) => new URL(`engine/${name}`, root);

async function fetched(name: string): Promise<Response> {
  const response = await fetch(addressOf(name), { credentials: "omit" });
  if (!response.ok) throw new Error(`${response.status} for ${name}`);
  return response;
}

async function list(): Promise<EngineFile[]> {
  const name = `${release}.json`;
  return (await caches.match(addressOf(name), { cacheName: CACHE }) ?? await fetched(name)).json();
}

const sizeOf = (files: EngineFile[]) => files.reduce((total, { size }) => total + size, 0);

/** The whole download, in bytes. */
export const engineSize = async (): Promise<number> => sizeOf(await list());

async function download({ name, size }: EngineFile, arrived: (bytes: number) => void): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      arrived(chunk.length);
      onward.enqueue(chunk);
    },
  });
  const blob = await new Response((await fetched(name)).body!.pipeThrough(counter)).blob();
  if (blob.size !== size) throw new Error(`${name} is not the file that was listed`);
  return blob;
}

/** Each part, from this browser's storage or else from the site. */
export async function parts(
  progress: (loaded: number, total: number) => void,
): Promise<Record<string, Blob>> {
  const [files, cache] = await Promise.all([list(), caches.open(CACHE)]);
  const found: Record<string, Blob> = {};
  await Promise.all(files.map(async ({ part, name, size }) => {
    const kept = await (await cache.match(addressOf(name)))?.blob();
    if (kept?.size === size) found[part] = kept;
  }));
  const missing = files.filter(({ part }) => !found[part]);
  let loaded = 0;
  // When one download fails the others go on, and their progress must not hide that.
  let settled = false;
  await Promise.all(missing.map(async (file) => {
    found[file.part] = await download(file, (bytes) => settled || progress(loaded += bytes, sizeOf(missing)));
    await cache.put(addressOf(file.name), new Response(found[file.part]));
  })).finally(() => settled = true);
  if (missing.length) await cache.put(addressOf(`${release}.json`), new Response(JSON.stringify(files)));
  return found;
}

export const removeFiles = (): Promise<unknown> => caches.delete(CACHE);
