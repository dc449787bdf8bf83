import { say } from "../app/messages.ts";
import { useScene } from "../board/useScene.ts";
import { Button } from "../ui/Button.tsx";
import { reportPathAt } from "./paths.ts";

/** For Final scores: leads to the coach's report on the whole game. */
export function ReportLink({ kind }: { kind?: "quiet" }) {
  const { view } = useScene();
  if ((view.seat === null && !view.played_hand) || !view.winners.length) return null;
  return <Button kind={kind} href={reportPathAt(view)}>{say("Game report")}</Button>;
}
