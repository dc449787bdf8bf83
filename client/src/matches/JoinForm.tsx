import { sayAs } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { requireName, useName } from "../ui/NameField.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { MatchName } from "./MatchName.tsx";

export function JoinForm({ main, onJoin }: { main?: boolean; onJoin: (name: string) => Promise<void> }) {
  const [name, setName] = useName();
  const [submit, error] = useSubmit(async () => await onJoin(requireName(name)));
  return (
    <form class="stack" onSubmit={submit}>
      <MatchName value={name} error={error} onInput={setName} />
      <Button submit kind={main ? "main" : "plain"}>{sayAs("deal a game", "Play")}</Button>
    </form>
  );
}
