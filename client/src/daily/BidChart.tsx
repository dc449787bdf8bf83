import clsx from "clsx";
import type { BidShare, DailyResult } from "../api/types.ts";
import { locale } from "../app/language.ts";
import { say, sayAs, sayCount } from "../app/messages.ts";
import { dotted } from "../app/words.ts";
import "./BidChart.css";

const compact = new Intl.NumberFormat(locale, { notation: "compact" });

function Column({ bid, players, made, yours }: BidShare & { yours: boolean }) {
  const label = players
    ? sayCount(
      "{count} player bid {bid}, and {made} made it",
      "{count} players bid {bid}, and {made} made it",
      players,
      { bid, made },
    )
    : say("Nobody bid {bid}", { bid });
  return (
    <li class={clsx(yours && "bid-chart-yours")}>
      <div role="img" aria-label={dotted(label, yours && say("Your bid"))}>
        {players > 0 && <span>{players < 10_000 ? players : compact.format(players)}</span>}
        {players > made && <i class="bid-chart-missed" style={{ "--players": players - made }} />}
        {made > 0 && <i style={{ "--players": made }} />}
        <b>{bid}</b>
        <small>{yours && sayAs("under your bid", "you")}</small>
      </div>
    </li>
  );
}

/** How many players chose each bid, and how many of them made it. */
export function BidChart({ comparison: { bids, players }, score }: DailyResult) {
  const made = bids.reduce((total, share) => total + share.made, 0);
  return (
    <section class="panel stack">
      <header>
        <h3>{say("What people bid")}</h3>
        <p class="muted">{say("{made} of {players} made their bid", { made, players })}</p>
      </header>
      <ol class="bid-chart" style={{ "--most": Math.max(...bids.map((share) => share.players)) }}>
        {bids.map((share) => <Column key={share.bid} {...share} yours={share.bid === score.bid} />)}
      </ol>
      <p class="bid-chart-key muted" aria-hidden="true">
        <i /> {say("Made it")} <i class="bid-chart-missed" /> {say("Missed")}
      </p>
    </section>
  );
}
