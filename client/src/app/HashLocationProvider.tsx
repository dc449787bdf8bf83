import { type ComponentChildren, options, type VNode } from "preact";
import { LocationProvider } from "preact-iso";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { here, hrefOf } from "./address.ts";

const arrival = (wasPush: boolean) => ({ url: here().pathname + here().search, wasPush });

/** So that a link which is copied, or opened in a new tab, leads to the right place too. */
export function putLinksInHash(): void {
  const next = options.vnode;
  options.vnode = (vnode: VNode<{ href?: string }>) => {
    if (vnode.type === "a" && vnode.props.href?.startsWith("/")) vnode.props.href = hrefOf(vnode.props.href);
    next?.(vnode);
  };
}

/** The router's `LocationProvider`, for a file host. */
export function HashLocationProvider({ children }: { children: ComponentChildren }) {
  const [{ url, wasPush }, arrive] = useState(() => arrival(false));

  function route(path: string, replace = false) {
    history[replace ? "replaceState" : "pushState"](null, "", hrefOf(path));
    arrive(arrival(!replace));
  }

  function follow(event: MouseEvent) {
    const href = (event.target as Element).closest("a")?.getAttribute("href");
    if (!href?.startsWith("#/") || event.ctrlKey || event.metaKey || event.altKey || event.shiftKey) return;
    event.preventDefault();
    route(href.slice(1));
  }

  useLayoutEffect(() => {
    addEventListener("click", follow);
    addEventListener("popstate", () => arrive(arrival(false)));
  }, []);

  const value = useMemo(() => {
    const { pathname, searchParams } = new URL(url, location.origin);
    const path = pathname.replace(/(.)\/+$/, "$1");
    const [back, forward] = [() => history.back(), () => history.forward()];
    return { url, path, query: Object.fromEntries(searchParams), route, back, forward, wasPush };
  }, [url]);
  return <LocationProvider.ctx.Provider value={value}>{children}</LocationProvider.ctx.Provider>;
}
