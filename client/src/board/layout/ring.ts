/** Seats round a table, each with its card just in front of it. */

import { range } from "../../app/range.ts";
import {
  type Arrangement,
  CARD_HEIGHT,
  centred,
  clamp,
  GAP,
  isInside,
  LEAST_WIDTH,
  nameWidth,
  overlap,
  type Place,
  type Plate,
  plateHeight,
  type Space,
} from "./places.ts";

interface Ring {
  /** How many sit down each side. The rest, but for one, sit along the top. */
  down: number;
  /** The sides' cards lie level with the others, and not in rows of their own between them. */
  wide: boolean;
}

const WIDEST_ROW = 18;
const WIDEST_COLUMN = 9;
/** Wide enough for a bid's pips. */
const EASY_COLUMN = 8;
/** Where there is width to spare, the sides sit this far back from their cards. */
const FURTHEST_BACK = 4;
const SMALLEST_CARD = 2.4;

function fits(places: Place[], space: Space): boolean {
  const boxes = places.flatMap(({ plate, card }) => [plate, card]).filter((box) => box !== undefined);
  return places.every(({ plate }) => !plate || plate.width >= LEAST_WIDTH[plate.shape]) &&
    boxes.every((box, index) =>
      isInside(box, space) && !boxes.slice(0, index).some((other) => overlap(box, other))
    );
}

function withCardsOf(cardWidth: number, space: Space, { down, wide }: Ring): Arrangement {
  const across = space.seats - 1 - 2 * down;
  const middle = space.width / 2;
  const cardRow = cardWidth * CARD_HEIGHT + GAP;
  const sideHeight = plateHeight("column", space);
  const sideLeast = clamp(LEAST_WIDTH.column, 0.85 * nameWidth(space), WIDEST_COLUMN);

  const topSpace = wide && across > 1 ? space.width - 2 * (sideLeast + cardWidth + 2 * GAP) : space.width;
  const topPitch = Math.min(topSpace / Math.max(across, 1), across > 1 ? 13 : WIDEST_ROW);
  const topShape = topPitch - GAP >= LEAST_WIDTH.row ? "row" : "lines";
  const topHeight = across ? plateHeight(topShape, space) + GAP : 0;
  const bottomHeight = space.bottom === "plate" ? plateHeight("row", space) + GAP : 0;

  // From the top down: the top plates, a band that holds every card, and the bottom plate.
  const [topRow, bottomRow] = [across ? cardRow : 0, space.bottom === "nothing" ? 0 : cardRow];
  const sideRows = down * Math.max(cardRow, down > 1 ? sideHeight : 0);
  const band = wide ? Math.max(topRow + bottomRow, 1.3 * cardRow, sideRows) : topRow + sideRows + bottomRow;
  const bandTop = (space.height - band - bottomHeight + topHeight) / 2;
  const [sidesTop, sidesHeight] = wide ? [bandTop, band] : [bandTop + topRow, sideRows];
  const between = wide ? (across > 1 ? across * topPitch : 1.1 * cardWidth) + 2 * GAP : GAP;

  function top(index: number): Place {
    const x = middle + (index - (across - 1) / 2) * topPitch;
    const height = topHeight - GAP;
    const plate: Plate = { ...centred(x, bandTop - topHeight / 2, topPitch - GAP, height), shape: topShape };
    return { plate, card: centred(x, bandTop + cardRow / 2, cardWidth) };
  }

  function side(direction: -1 | 1, row: number): Place {
    const y = sidesTop + (row + 0.5) * sidesHeight / down;
    const nearest = between / 2 + cardWidth + GAP;
    const width = Math.min(middle - nearest, clamp(EASY_COLUMN, space.letters * 0.6, WIDEST_COLUMN));
    const reach = nearest + Math.min((middle - nearest - width) / 3, FURTHEST_BACK);
    // A plate may be taller than its card. It hangs below the top cards, if they reach out to the sides.
    const highest = !wide && across > 1 ? sidesTop : 0;
    const plateY = clamp(highest + sideHeight / 2, y, space.height - sideHeight / 2);
    const box = centred(middle + direction * (reach + width / 2), plateY, width, sideHeight);
    const card = centred(middle + direction * (between + cardWidth) / 2, y, cardWidth);
    return { plate: { ...box, width: width < sideLeast ? 0 : width, shape: "column" }, card };
  }

  function bottom(): Place {
    if (space.bottom === "nothing") return {};
    const card = centred(middle, bandTop + band - cardRow / 2, cardWidth);
    if (space.bottom === "card") return { card };
    const width = Math.min(space.width, WIDEST_ROW);
    const box = centred(middle, bandTop + band + bottomHeight / 2, width, bottomHeight - GAP);
    return { card, plate: { ...box, shape: "row" } };
  }

  const places = [
    bottom(),
    ...range(0, down - 1).reverse().map((row) => side(-1, row)),
    ...range(0, across - 1).map(top),
    ...range(0, down - 1).map((row) => side(1, row)),
  ];
  const deckY = down ? sidesTop + sidesHeight / 2 : bandTop + cardRow / 2;
  return { cardWidth, places, deck: centred(middle, deckY, cardWidth) };
}

/** The ring with the largest cards that fit, if any do. */
export function ring(space: Space, plan: Ring): Arrangement | null {
  for (let cardWidth = space.largestCard; cardWidth >= SMALLEST_CARD; cardWidth -= 0.1) {
    const arrangement = withCardsOf(cardWidth, space, plan);
    if (fits(arrangement.places, space)) return arrangement;
  }
  return null;
}
