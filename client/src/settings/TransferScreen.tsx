import { useRoute } from "preact-iso";
import { api } from "../api/client.ts";
import { LinkOpened } from "./LinkOpened.tsx";

/** A link from whoever runs the server, for someone with no key. */
export default function TransferScreen() {
  const { token } = useRoute().params;
  return (
    <LinkOpened
      key={token}
      preview={() => api.POST("/api/transfers/preview", { body: { token } })}
      accept={(more) => api.POST("/api/transfers/accept", { body: { token, ...more } })}
    />
  );
}
