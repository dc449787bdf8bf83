import { answer, type Call } from "./client.ts";

const DOWNLOAD_MS = 60_000;

/** Fetched first: a link would leave the game, for an error page or a home-screen app's viewer. */
export async function download(call: Call<Blob>): Promise<void> {
  const href = URL.createObjectURL(await answer(call));
  const disposition = (await call).response.headers.get("content-disposition")!;
  const name = decodeURIComponent(disposition.split("filename*=UTF-8''")[1]);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
