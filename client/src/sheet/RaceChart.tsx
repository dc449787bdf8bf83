import { say } from "../app/messages.ts";
import { score } from "../app/words.ts";
import { Face, textColour } from "../cards/Face.tsx";
import { Name } from "../cards/Name.tsx";
import { Plot } from "../ui/Plot.tsx";
import { looksAt, race, type SheetProps, spread } from "./sheet.ts";
import "./RaceChart.css";

/** The chart is as tall as a label for each player, and never shorter than this many. */
const FEWEST_ROWS = 7;

/** Everyone's total, hand by hand. Each line ends at its player's name, so colour is only a help. */
export function RaceChart(props: SheetProps) {
  const { names, you } = props;
  const runners = names
    .map((name, seat) => ({ name, seat, points: race(props, seat) }))
    .filter(({ points }) => points.length);
  if (!runners.length) return null;

  const all = runners.flatMap(({ points }) => points);
  const hands = Math.max(...all.map(([hand]) => hand));
  const low = Math.min(0, ...all.map(([, total]) => total));
  const high = Math.max(10, ...all.map(([, total]) => total));
  const x = (hand: number) => hand / hands * 94;
  const y = (total: number) => (high - total) / (high - low) * 100;
  const ends = runners.map(({ points }) => points.at(-1)!);
  const rows = Math.max(FEWEST_ROWS, runners.length);
  const labels = spread(ends.map(([, total]) => y(total)), 100 / rows, 100);

  return (
    <figure class="race panel">
      <figcaption>{say("The race")}</figcaption>
      <div class="race-plot" style={{ "--rows": rows }}>
        <Plot>
          <path class="plot-grid" d={[0, high / 2, high].map((total) => `M0 ${y(total)}H94`).join("")} />
          {runners.map(({ seat, points }, place) => (
            <g
              key={seat}
              style={{ color: textColour(looksAt(props, seat)) }}
              class={seat === you ? "race-you" : undefined}
            >
              <polyline points={points.map(([hand, total]) => `${x(hand)},${y(total)}`).join(" ")} />
              <path class="plot-end" d={`M${x(ends[place][0])} ${y(ends[place][1])}h.01`} />
              <path
                class="race-leader"
                d={`M${x(ends[place][0])} ${y(ends[place][1])}L100 ${labels[place]}`}
              />
            </g>
          ))}
        </Plot>
        <ul>
          {runners.map(({ name, seat }, place) => (
            <li key={seat} style={{ "--down": `${labels[place]}%`, color: textColour(looksAt(props, seat)) }}>
              <Face {...looksAt(props, seat)} />
              <Name name={seat === you ? say("You") : name} among={names} /> {score(ends[place][1])}
            </li>
          ))}
        </ul>
      </div>
    </figure>
  );
}
