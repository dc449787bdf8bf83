import { hasServer, root } from "../app/address.ts";
import { api, type Call } from "./client.ts";
import { phoneOnly } from "./onPhone.ts";
import type { Me } from "./types.ts";
import { type Answer, useAnswer } from "./useAnswer.ts";

/** The parts of a screen that ask at the same moment share one request. */
let asking: Call<Me> | undefined;

export function useMe(): Answer<Me> {
  return useAnswer(() => asking ??= api.GET("/api/me").finally(() => asking = undefined));
}

/** Where other phones reach this server, which for whoever runs it is not the address in their browser. */
export function useAddress(): string | undefined {
  if (!hasServer) return `${root}#`;
  return useMe().data?.address ?? (phoneOnly.value ? root.origin : undefined);
}

/** The address as people type it. */
export function useSite(): string | undefined {
  return useAddress()?.replace(/^https?:\/\/|\/#$/g, "");
}
