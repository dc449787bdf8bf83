import type { Level } from "../api/types.ts";
import { Choice, type Option } from "../ui/Choice.tsx";

const SEATS: Option<number>[] = [3, 4, 5, 6, 7].map((seats) => ({ value: seats, label: String(seats) }));

export const LEVELS: Option<Level>[] = [
  { value: "easy", label: "Easy", detail: "They guess their bids, and sometimes slip." },
  { value: "normal", label: "Normal", detail: "They count their tricks and play for their bids." },
  { value: "sharp", label: "Sharp", detail: "They think hard about every card, and never peek." },
];

export function SeatsChoice(props: { value: number; onChange: (seats: number) => void }) {
  return <Choice legend="Players" options={SEATS} {...props} />;
}

export function LevelChoice(props: { value: Level; onChange: (level: Level) => void }) {
  return <Choice legend="Computers" options={LEVELS} {...props} />;
}
