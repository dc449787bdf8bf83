import { root } from "./address.ts";
import { language } from "./language.ts";

/** Installs worker.ts, where the browser allows one: on https and localhost. */
export function keepForOffline(): void {
  if (!("serviceWorker" in navigator)) return;
  const workers = navigator.serviceWorker;
  // Without it the game is as it is on plain http, so a failure needs no word.
  const update = () =>
    workers.register(new URL(`sw.js?language=${language}`, root)).then((worker) => worker.update()).catch(
      () => {},
    );
  // A language takes a moment to fetch, so the page may have loaded by now.
  if (document.readyState === "complete") update();
  else addEventListener("load", update);
  // An installed game can stay open for weeks, on a page that it took from the cache.
  addEventListener("online", update);
  document.addEventListener("visibilitychange", () => document.hidden || update());
  workers.addEventListener("controllerchange", reloadIfOutdated);
}

async function reloadIfOutdated(): Promise<void> {
  const latest = await fetch(root, { cache: "no-store", credentials: "omit" }).catch(() => null);
  if (!latest?.ok) return;
  const build = buildOf(new DOMParser().parseFromString(await latest.text(), "text/html"));
  if (build && build !== buildOf(document)) location.reload();
}

function buildOf(page: Document): string | undefined {
  const engine = page.querySelector<HTMLMetaElement>("meta[name=engine]");
  return engine ? engine.content + page.querySelector("script[type=module]")!.getAttribute("src") : undefined;
}
