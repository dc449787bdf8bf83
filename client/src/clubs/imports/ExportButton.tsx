import { api } from "../../api/client.ts";
import { patiently } from "../../api/transmit.ts";
import { download } from "../../api/download.ts";
import { say } from "../../app/messages.ts";
import { MenuButton } from "../../ui/Button.tsx";

export function ExportButton({ id }: { id: string }) {
  const asked = { params: { path: { id } }, parseAs: "blob", ...patiently } as const;
  return (
    <MenuButton
      title={say("Download everything")}
      detail={say("The games, the roster and the standings, for Excel")}
      onClick={() => download(api.GET("/api/clubs/{id}/export.xlsx", asked))}
    />
  );
}
