/**
 * The service worker, which opens the game when its server or its host is out of reach. It must import nothing
 * of the page's: a shared chunk would make it a module, which older browsers cannot run as a worker.
 */

import { clientsClaim } from "workbox-core";
import { addPlugins, createHandlerBoundToURL, matchPrecache, precacheAndRoute } from "workbox-precaching";
import { NavigationRoute, registerRoute } from "workbox-routing";
import { NetworkOnly } from "workbox-strategies";
import type { EngineFile } from "./engine/protocol.ts";

/** Written in by tools/precache.ts. */
declare const BUILT_FILES: { url: string; language?: string }[];
/** Written in by the server, or by `ohhell site`, which also gives this build's page a name of its own. */
declare const BUILD: { engine: string; page?: string };
declare const skipWaiting: () => void;

const ROOT = new URL(".", location.href);
/** The server answers every path with the page. Keeping it under this one leaves `/` to the network. */
const KEPT_PAGE = "/offline";
const PATIENCE_SECONDS = 4;
/** As in engine/files.ts. */
const ENGINE_CACHE = `ohhell engine ${ROOT.pathname}`;

/** A page comes from the server whenever it can, so an upgrade shows at the very next visit. */
function keepServersPage(): void {
  const pages = new NetworkOnly({
    networkTimeoutSeconds: PATIENCE_SECONDS,
    plugins: [{
      handlerDidError: () => matchPrecache(KEPT_PAGE),
      // A proxy answers with an error of its own when the game behind it is down.
      fetchDidSucceed: async ({ response }) =>
        (response.status >= 500 && await matchPrecache(KEPT_PAGE)) || response,
    }],
  });
  registerRoute(new NavigationRoute(pages, { denylist: [/^\/api\//] }));

  // A page can come with a new cookie, and one fetched in the background must never replace the player's.
  addPlugins([{
    requestWillFetch: ({ request }) => Promise.resolve(new Request(request, { credentials: "omit" })),
  }]);

  const readersLanguage = new URLSearchParams(location.search).get("language");
  const files = BUILT_FILES.filter(({ language }) => !language || language === readersLanguage)
    .map(({ url }) => url);

  // The files' names change with their contents, and the page changes with the names of those that it loads.
  const revision = [BUILD.engine, ...files.filter((name) => name.startsWith("assets/index-"))].join();
  precacheAndRoute([{ url: KEPT_PAGE, revision }, ...files.map((url) => ({ url, revision: null }))]);
}

/** The static site never waits for the network. A new release takes over once all of it is here. */
function keepSite(page: string): void {
  precacheAndRoute([
    ...[page, ...BUILT_FILES.map(({ url }) => url)].map((url) => ({ url, revision: null })),
    ...["icon.svg", "manifest.webmanifest", "licences.txt"].map((url) => ({ url, revision: page })),
  ]);
  const isPage = ({ url }: { url: URL }) => url.pathname.replace(/index\.html$/, "") === ROOT.pathname;
  registerRoute(isPage, createHandlerBoundToURL(page));
}

const inEngine = (name: string) => new URL(`engine/${name}`, ROOT).href;
const ENGINES_LIST = inEngine(`${BUILD.engine}.json`);

async function enginesFiles(cache: Cache): Promise<string[]> {
  const files: EngineFile[] = await (await cache.match(ENGINES_LIST))!.json();
  return files.map(({ name }) => inEngine(name));
}

/** For those who have an engine, so that the kept page is never without its own. */
async function fetchNewEngine(): Promise<void> {
  if (!await caches.has(ENGINE_CACHE)) return;
  const cache = await caches.open(ENGINE_CACHE);
  // With no list, the page is still fetching the first.
  if (!(await cache.keys()).some(({ url }) => url.endsWith(".json"))) return;
  if (!await cache.match(ENGINES_LIST)) await cache.add(ENGINES_LIST);
  for (const file of await enginesFiles(cache)) {
    if (!await cache.match(file)) await cache.add(file);
  }
}

async function dropOldEngines(): Promise<void> {
  if (!await caches.match(ENGINES_LIST, { cacheName: ENGINE_CACHE })) return;
  const cache = await caches.open(ENGINE_CACHE);
  const wanted = [ENGINES_LIST, ...await enginesFiles(cache)];
  for (const file of await cache.keys()) {
    if (!wanted.includes(file.url)) await cache.delete(file);
  }
}

type Step = Event & { waitUntil(work: Promise<void>): void };
addEventListener("install", (event) => (event as Step).waitUntil(fetchNewEngine()));
addEventListener("activate", (event) => (event as Step).waitUntil(dropOldEngines()));

if (BUILD.page) keepSite(BUILD.page);
else keepServersPage();
skipWaiting();
clientsClaim();
