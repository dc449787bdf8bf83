import type { Rules } from "../api/types.ts";
import { Choice, type Option } from "../ui/Choice.tsx";
import { Select } from "../ui/Select.tsx";
import { Toggle } from "../ui/Toggle.tsx";
import type { FieldProps } from "./rules.ts";

const MOST_CARDS = 17;

const BIDDINGS: Option<Rules["bidding"]>[] = [
  { value: "in-turn", label: "In turn", detail: "From the dealer’s left, so the dealer hears every bid." },
  { value: "at-once", label: "All at once", detail: "Bids stay hidden until everyone has made one." },
];

const HOOK_SIZES: Option<number>[] = Array.from({ length: MOST_CARDS }, (_, smaller) => ({
  value: smaller + 1,
  label: smaller ? `Hands of ${smaller + 1} cards or more` : "Every hand",
}));

export function BiddingFields({ rules: { bidding, hook, hook_from }, change }: FieldProps) {
  const atOnce = bidding === "at-once";
  return (
    <>
      <Choice
        legend="Bidding"
        options={BIDDINGS}
        value={bidding}
        onChange={(bidding) => change({ bidding })}
      />
      <Toggle
        label="The hook"
        detail={atOnce
          ? "The hook needs a last bidder, so not when all bid at once"
          : "The dealer may not make the bids add up: with 5 cards and 4 bid, not\u00a01"}
        disabled={atOnce}
        checked={hook}
        onChange={(hook) => change({ hook })}
      />
      {hook && (
        <Select
          label="The hook applies in"
          options={HOOK_SIZES}
          value={hook_from}
          onChange={(hook_from) => change({ hook_from })}
        />
      )}
    </>
  );
}
