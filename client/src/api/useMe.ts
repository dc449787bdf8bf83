import { api } from "./client.ts";
import type { Me } from "./types.ts";
import { type Answer, useAnswer } from "./useAnswer.ts";

export function useMe(): Answer<Me> {
  return useAnswer(() => api.GET("/api/me"));
}

/** Where other phones reach this server, which for whoever runs it is not the address in their browser. */
export function useAddress(): string | undefined {
  return useMe().data?.address;
}

/** The address as people type it. */
export function useSite(): string | undefined {
  return useAddress()?.replace(/^https?:\/\//, "");
}
