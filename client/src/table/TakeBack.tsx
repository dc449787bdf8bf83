import type { Send } from "../api/commands.ts";
import type { TableView } from "../api/types.ts";
import { say } from "../app/messages.ts";
import { useScene } from "../board/useScene.ts";
import { useTakeBack } from "../board/useTakeBack.tsx";
import { Button } from "../ui/Button.tsx";

/** For a summary: the last cards play themselves, so the choice before them is soon followed by the score. */
export function TakeBack({ send }: { send: Send<TableView> }) {
  const { can_take_back, turn } = useScene().view;
  const [takeBack, question] = useTakeBack(() => send("take-back", { turn }));
  if (!can_take_back) return null;
  return (
    <>
      <Button kind="quiet" onClick={takeBack}>{say("Take back")}</Button>
      {question}
    </>
  );
}
