/**
 * Where the page is. A server answers every path with the page. A file host does not, so on the static site
 * the app's own path goes after a `#`.
 */

/** False on the static site, where there is nothing that needs a second phone. */
export const hasServer: boolean = !document.querySelector("meta[name=static-site]");

/** The folder that the app's files are in. */
export const root: URL = new URL(hasServer ? "/" : ".", location.href);

/** The app's own path and query, wherever the address holds them. */
export function here(): URL {
  if (hasServer) return new URL(location.href);
  return new URL(`${location.origin}/${location.hash.replace(/^#\/*/, "")}`);
}

/** What the browser must be given for one of the app's paths. */
export const hrefOf = (path: string): string => hasServer ? path : `#${path}`;
