import { score } from "../app/words.ts";
import { race, seatColour, type SheetProps, spread } from "./sheet.ts";
import "./RaceChart.css";

const LABEL_GAP_PERCENT = 11;

/** Everyone's total, hand by hand. Each line ends at its player's name, so colour is only a help. */
export function RaceChart(props: SheetProps) {
  const runners = props.names
    .map((name, seat) => ({ name: seat === props.you ? "You" : name, seat, points: race(props, seat) }))
    .filter(({ points }) => points.length);
  if (!runners.length) return null;

  const all = runners.flatMap(({ points }) => points);
  const hands = Math.max(...all.map(([hand]) => hand));
  const low = Math.min(0, ...all.map(([, total]) => total));
  const high = Math.max(10, ...all.map(([, total]) => total));
  const x = (hand: number) => hand / hands * 94;
  const y = (total: number) => (high - total) / (high - low) * 100;
  const ends = runners.map(({ points }) => points.at(-1)!);
  const labels = spread(ends.map(([, total]) => y(total)), LABEL_GAP_PERCENT, 100);

  return (
    <figure class="race panel">
      <figcaption>The race</figcaption>
      <div class="race-plot">
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="race-grid" d={[0, high / 2, high].map((total) => `M0 ${y(total)}H94`).join("")} />
          {runners.map(({ seat, points }, place) => (
            <g
              key={seat}
              style={{ color: seatColour(seat) }}
              class={seat === props.you ? "race-you" : undefined}
            >
              <polyline points={points.map(([hand, total]) => `${x(hand)},${y(total)}`).join(" ")} />
              <path class="race-end" d={`M${x(ends[place][0])} ${y(ends[place][1])}h.01`} />
              <path
                class="race-leader"
                d={`M${x(ends[place][0])} ${y(ends[place][1])}L100 ${labels[place]}`}
              />
            </g>
          ))}
        </svg>
        <ul>
          {runners.map(({ name, seat }, place) => (
            <li key={seat} style={{ top: `${labels[place]}%`, color: seatColour(seat) }}>
              <bdi class="clipped">{name}</bdi> {score(ends[place][1])}
            </li>
          ))}
        </ul>
      </div>
    </figure>
  );
}
