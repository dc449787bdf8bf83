import clsx from "clsx";
import { useEffect, useRef } from "preact/hooks";
import { locale } from "../app/language.ts";
import { say } from "../app/messages.ts";
import { score } from "../app/words.ts";
import { Face } from "../cards/Face.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Footnotes } from "./Footnotes.tsx";
import { Row } from "./Row.tsx";
import { type LineLink, looksAt, type SheetProps, widthFor } from "./sheet.ts";
import "./ScoreSheet.css";
import "./sidewaysSheet.css";
import "./printedSheet.css";

const dates = new Intl.DateTimeFormat(locale, { dateStyle: "long" });
const HINTS = {
  review: say("Tap a hand to review it."),
  correction: say("Tap a hand to correct it."),
};

interface Props extends SheetProps {
  totals: number[];
  winners?: number[];
  /** The index of the line being played, at which the sheet opens. */
  current?: number;
  link?: LineLink;
  /** In seconds since 1970. Today, if left out. */
  playedAt?: number;
}

function Names(props: SheetProps) {
  const { names, you } = props;
  return (
    <tr>
      <th scope="col" class="sheet-margin">{say("Hand")}</th>
      <th scope="col" class="sheet-margin">{say("Cards")}</th>
      {names.map((name, seat) => (
        <th key={seat} scope="col">
          <span class="sheet-name">
            <Face {...looksAt(props, seat)} />
            <bdi>{seat === you ? say("You") : name}</bdi>
          </span>
        </th>
      ))}
    </tr>
  );
}

function Starts({ starts }: { starts: number[] }) {
  return (
    <tr>
      <th scope="row" colSpan={2} class="sheet-margin">{say("Start")}</th>
      {starts.map((start, seat) => <td key={seat}>{start !== 0 && <b>{score(start)}</b>}</td>)}
    </tr>
  );
}

function Totals({ totals, winners = [] }: Pick<Props, "totals" | "winners">) {
  return (
    <tr>
      <th scope="row" colSpan={2} class="sheet-margin">{say("Total")}</th>
      {totals.map((total, seat) => (
        <td key={seat} class={clsx(winners.includes(seat) && "sheet-winner")}>
          {winners.includes(seat) && (
            <span role="img" aria-label={say("Winner")}>
              <Icon name="crown" />
            </span>
          )}
          <b>{score(total)}</b>
        </td>
      ))}
    </tr>
  );
}

/** A column for each player. Where those do not fit it lies on its side, and the hands scroll past the names. */
export function ScoreSheet(props: Props) {
  const { names, lines, starts, current, link, playedAt } = props;
  const hands = useRef<HTMLTableSectionElement>(null);
  const leadsTo = lines.map((_, index) => link?.(index)).find(Boolean)?.to;
  useEffect(() => {
    hands.current!.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "end" });
  }, [current]);
  return (
    <div class="sheet" style={{ "--players": names.length, "--width": `${widthFor(names)}rem` }}>
      <p class="sheet-heading muted">
        <time>{dates.format(playedAt && playedAt * 1000)}</time>
        {leadsTo && <span class="sheet-hint">{HINTS[leadsTo]}</span>}
      </p>
      <div class="sheet-frame">
        <table aria-label={say("Score sheet")}>
          <thead>
            <Names {...props} />
          </thead>
          <tbody ref={hands} tabIndex={0}>
            {starts?.some(Boolean) && <Starts starts={starts} />}
            {lines.map((line, index) => (
              <Row
                key={index}
                line={line}
                number={index + 1}
                players={names.length}
                current={index === current}
                link={link?.(index)}
              />
            ))}
          </tbody>
          <tfoot>
            <Totals {...props} />
          </tfoot>
        </table>
      </div>
      <Footnotes {...props} />
    </div>
  );
}
