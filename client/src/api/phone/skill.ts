/** One skill for two nodes: the server's, carried on by the engine through the games that it has not had. */

import { recalled } from "../../app/remembered.ts";
import { answer, phoneApi } from "../client.ts";
import { type Deliver, outOfReach, rememberOnPhone } from "../onPhone.ts";
import type { SkillPage } from "../types.ts";
import { BRIEFLY_MS, engineIs } from "./nodes.ts";

const SERVERS_SKILL = "phone-servers-skill";

const carriedOn = (servers: SkillPage) => answer(phoneApi.POST("/api/skill", { body: servers }));

/** An engine that is starting is waited for only if it is known to have more to add. */
const mayAsk = (hasUnsent: boolean) => engineIs("ready") || (hasUnsent && engineIs("starting"));

async function withNoSignal(hasUnsent: boolean): Promise<SkillPage> {
  const servers = recalled<SkillPage | null>(SERVERS_SKILL, null);
  if (!servers) return await answer(phoneApi.GET("/api/skill"));
  return mayAsk(hasUnsent) ? await carriedOn(servers) : { ...servers, status: "ready" };
}

export async function skillOfBoth(
  request: Request,
  toServer: Deliver,
  hasUnsent: boolean,
): Promise<Response> {
  const response = outOfReach.peek() ? null : await toServer(request, BRIEFLY_MS).catch(() => null);
  if (!response || outOfReach.peek()) return Response.json(await withNoSignal(hasUnsent));
  if (!response.ok) return response;
  const servers: SkillPage = await response.json();
  rememberOnPhone(SERVERS_SKILL, servers);
  const isBehind = hasUnsent && servers.status === "ready" && mayAsk(hasUnsent);
  return Response.json(isBehind ? await carriedOn(servers) : servers);
}
