/** The page that a pasted transfer link leads to. A home-screen app has no address bar to paste it in. */
export function transferPath(pasted: string): string | undefined {
  return pasted.match(/\/transfer\/\w+/)?.[0];
}
