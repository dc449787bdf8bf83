import { api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { gamePath } from "../app/paths.ts";
import { remembered } from "../app/remembered.ts";
import { standing } from "../app/standing.ts";
import { lastRules } from "../setup/lastRules.ts";
import { MenuButton } from "../ui/Button.tsx";
import { NewPad } from "./NewPad.tsx";

const typed = remembered<string[] | null>("pad-names", null);
const dealer = remembered<number | null>("pad-dealer", null);

export default function NewPadScreen() {
  // The server remembers the last pad's names too, for a browser that has wiped its storage.
  const last = useAnswer(() => api.GET("/api/games")).data?.games.find(({ kind }) => kind === "pad");
  return (
    <NewPad
      lines={typed.value ?? last?.names.filter((_, column) => last.ranks[column] !== null) ?? []}
      onLines={(lines) => typed.value = lines}
      dealer={dealer.value}
      onDealer={(seat) => dealer.value = seat}
      rules={lastRules.value}
      onRules={(rules) => lastRules.value = rules}
      onOpened={() => dealer.value = null}
    >
      {last?.status === "playing" && (
        <MenuButton href={gamePath(last)} title={say("Back to your last pad")} detail={standing(last)} />
      )}
    </NewPad>
  );
}
