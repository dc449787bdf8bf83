import clsx from "clsx";
import type { BidShare, DailyResult } from "../api/types.ts";
import { count } from "../app/words.ts";
import "./BidChart.css";

function Column({ bid, players, made, yours }: BidShare & { yours: boolean }) {
  const label = players ? `${count(players, "player")} bid ${bid}, and ${made} made it` : `Nobody bid ${bid}`;
  return (
    <li class={clsx(yours && "bid-chart-yours")}>
      <div role="img" aria-label={yours ? `${label}. Your bid.` : label}>
        {players > 0 && <span>{players < 10_000 ? players : `${Math.round(players / 1000)}k`}</span>}
        {players > made && <i class="bid-chart-missed" style={{ "--players": players - made }} />}
        {made > 0 && <i style={{ "--players": made }} />}
        <b>{bid}</b>
        <small>{yours && "you"}</small>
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
        <h2>What people bid</h2>
        <p class="muted">{made} of {players} made their bid</p>
      </header>
      <ol class="bid-chart" style={{ "--most": Math.max(...bids.map((share) => share.players)) }}>
        {bids.map((share) => <Column key={share.bid} {...share} yours={share.bid === score.bid} />)}
      </ol>
      <p class="bid-chart-key muted" aria-hidden="true">
        <i /> Made it <i class="bid-chart-missed" /> Missed
      </p>
    </section>
  );
}
