import { computerLevels, hasWinner, isFinished } from "../board/scene.ts";
import { useScene } from "../board/useScene.ts";
import { usePreview } from "../setup/usePreview.ts";
import { RaceChart } from "../sheet/RaceChart.tsx";
import { reviewLinks } from "../sheet/reviews.ts";
import { ScoreSheet } from "../sheet/ScoreSheet.tsx";
import type { SheetLine } from "../sheet/sheet.ts";
import { SheetExport } from "../sheet/SheetExport.tsx";
import { useSheet } from "../sheet/useSheet.ts";
import { Problem } from "../ui/Status.tsx";
import { reviewPathAt } from "./paths.ts";

/** The hands scored so far, short of one whose last trick is still on the screen. */
export function useScoredHands() {
  const scene = useScene();
  const { id, game, hand_number, names, seat } = scene.view;
  const scored = isFinished(scene) ? hand_number : hand_number - 1;
  const { data, ...rest } = useSheet(id, game, scored);
  const lines: SheetLine[] = data?.game === game ? data.lines.slice(0, scored) : [];
  const playedBy = data?.game === game ? data.played_by : [];
  const faces = scene.players.map(({ face }) => face);
  const sheet = { names, levels: computerLevels(scene.view), faces, lines, you: seat, playedBy };
  return { sheet, playedAt: data?.played_at, own_hands: data?.own_hands ?? [], ...rest };
}

/** The sheet of the game at this table, with the bids of the hand being played and a line for each to come. */
export function TableSheet() {
  const scene = useScene();
  const { view: { id, game, cards, trump, playoff, doubled, dealer, winners }, players } = scene;
  const { sheet, playedAt, own_hands, failure, reload } = useScoredHands();
  const { data: preview } = usePreview(scene.view.rules, players.length);
  const planned = preview?.sizes.map((cards, index) => ({
    cards,
    doubled: preview.doubled[index],
    cells: [],
  }));
  const toCome = scene.phase === "over" ? [] : planned?.slice(scene.view.hand_number) ?? [];
  const cells = players.map(({ bid }) => ({ bid, taken: null, total: null }));
  const playing = isFinished(scene)
    ? []
    : [{ cards, trump, playoff, doubled, dealer: dealer ?? undefined, cells }];
  return (
    <>
      {failure && <Problem message={failure.message} retry={reload} />}
      <ScoreSheet
        {...sheet}
        lines={[...sheet.lines, ...playing, ...toCome]}
        current={playing.length ? sheet.lines.length : undefined}
        playedAt={playedAt}
        totals={players.map(({ total }) => total)}
        winners={isFinished(scene) && hasWinner(scene.view) ? winners : []}
        link={reviewLinks({ ...sheet, own_hands }, (hand) => reviewPathAt(scene.view, hand))}
      />
      <RaceChart {...sheet} />
      {sheet.lines.length > 0 && <SheetExport id={id} game={game} />}
    </>
  );
}
