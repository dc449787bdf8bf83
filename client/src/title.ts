/** What this server calls the game: a host may prefer a politer name. */
export const gameTitle = document.querySelector<HTMLMetaElement>("meta[name=application-name]")!.content;
