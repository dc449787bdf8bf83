import { useEffect } from "preact/hooks";

/** What this server calls the game: a host may prefer a politer name. */
export const gameTitle = document.querySelector<HTMLMetaElement>("meta[name=application-name]")!.content;

export function useTabTitle(title?: string): void {
  useEffect(() => {
    document.title = title ? `${title} · ${gameTitle}` : gameTitle;
  }, [title]);
}
