import { deepEqual, equal, match, ok } from "node:assert/strict";
import { type Page, visit, withSetting } from "../../testing/page.tsx";
import { realAnswers, tableView, withTricks } from "../../testing/views.ts";
import { easy } from "../app/easy.ts";
import { speed } from "../app/preferences.ts";

const HEARTS = { cards: ["9H", "4H", "QH", "2H"], winning: [1, 1, 3, 3] };
const upTo = (played: number) => ({
  cards: HEARTS.cards.slice(0, played),
  winning: HEARTS.winning.slice(0, played),
});

const cardsIn = (sam: Page, place: string) =>
  sam.all(`${place} [role=img]`).map((card) => card.getAttribute("aria-label"));

Deno.test("seats show their bids, cards and tricks, and a computer tells its level", async () => {
  const wonBy = (seat: number, suit: string) => ({
    cards: [..."2467"].map((rank) => rank + suit),
    winning: [seat, seat, seat, seat],
  });
  const view = withTricks([wonBy(0, "C"), wonBy(1, "D"), wonBy(2, "S")], { bids: [2, 0, 1, 5] });
  using sam = await visit("/table/1", { view });
  const pips = (seat: number) => sam.all(`[data-seat="${seat}"] .tally-pip`).map((pip) => pip.classList[1]);
  deepEqual([0, 1, 2].map(pips), [["tally-won", undefined], ["tally-extra"], ["tally-won"]]);
  for (const [seat, words] of [/1 of 2/, /1, not 0/, /1 of 1/, /0 of 5/].entries()) {
    match(sam.all(`[data-seat="${seat}"]`)[0].textContent, words);
  }
  const backs = (part: string) =>
    [0, 1, 2, 3].map((seat) => sam.all(`[data-seat="${seat}"] ${part} .back`).length);
  deepEqual([backs(".held-backs"), backs(".won-tricks")], [[0, 4, 4, 4], [1, 1, 1, 0]]);
  sam.sees("1 trick too many bid");
  equal(sam.all(".arena .face-computer").length, 3);
  sam.doesNotSee("Normal computer");
  await sam.tap(sam.buttons("Normal computer")[0]);
  sam.sees("Normal computer");
});

Deno.test("the winning card is marked before the trick is full", async () => {
  for (const [played, card, seat] of [[2, "9 of hearts", 1], [3, "Queen of hearts", 3]] as const) {
    const view = withTricks([upTo(played)]);
    using sam = await visit("/table/1", { view });
    deepEqual(cardsIn(sam, ".played-winning"), [card]);
    sam.sees(`${view.names[seat]} is winning`);
  }
});

Deno.test("a full trick rests with its winner marked, and can be reopened", async () => {
  using sam = await visit("/table/1", { view: withTricks([upTo(3)]) });
  await sam.show(withTricks([HEARTS]));
  await sam.wait(800);
  const cards = ["9 of hearts", "4 of hearts", "Queen of hearts", "2 of hearts"];
  deepEqual(cardsIn(sam, ".trick"), cards);
  deepEqual(cardsIn(sam, ".played-winner"), ["Queen of hearts"]);
  sam.sees("wins the trick");

  await sam.wait(1500);
  deepEqual(cardsIn(sam, ".trick"), []);
  await sam.press("Last trick");
  deepEqual(cardsIn(sam, "dialog .card-row"), cards);
  deepEqual(cardsIn(sam, ".card-row-marked"), ["Queen of hearts"]);
});

Deno.test("with Easy to see and tap, a full trick stays long enough to read", async () => {
  using _easy = withSetting(easy, true);
  using sam = await visit("/table/1", { view: withTricks([upTo(3)], { pace: 0.5 }) });
  await sam.show(withTricks([HEARTS], { pace: 0.5 }));
  await sam.wait(3700);
  equal(cardsIn(sam, ".trick").length, 4);
  await sam.wait(1500);
  equal(cardsIn(sam, ".trick").length, 0);
});

Deno.test("a game opens with a cut for the deal", async () => {
  const view = tableView("bidding", {
    cut: [..."492K"].map((rank) => ({ rank, suit: "D" })),
    dealer: 3,
    bids: [null, null, null, null],
    has_bid: [false, false, false, false],
  });
  using sam = await visit("/table/1", { view });
  sam.sees("cuts the highest card, and deals");
  deepEqual(cardsIn(sam, ".played-winning"), ["King of diamonds"]);
  equal(sam.all("button.held").length, 0);
  await sam.wait(3000);
  equal(sam.all("button.held").length, view.cards);
});

Deno.test("Take back is there only where the table offers it", async () => {
  using sam = await visit("/table/1", { view: tableView("playing") });
  equal(sam.buttons("Take back").length, 1);
  await sam.show(tableView("friends"));
  equal(sam.all(".table").length, 1);
  equal(sam.buttons("Take back").length, 0);
});

Deno.test("the focus and a lifted card stay put while others move, until the card is barred", async () => {
  using sam = await visit("/table/1", { view: withTricks([], { pace: 0 }) });
  const king = sam.button("King of clubs");
  king.focus();
  await sam.type("{Enter}");
  for (const played of [1, 2]) {
    await sam.show(withTricks([upTo(played)], { pace: 0 }));
    equal(king.getAttribute("aria-pressed"), "true");
    ok(document.activeElement === king);
  }
  await sam.show(withTricks([upTo(3)], { pace: 0 }));
  ok(document.activeElement?.matches(".held-playable"));
});

Deno.test("a blind hand shows every card but your own", async () => {
  using sam = await visit("/table/1", { view: tableView("blind", { cut: [] }) });
  equal(sam.all(".blind-card").length, 3);
  deepEqual(cardsIn(sam, ".hand"), ["Face-down card"]);
  equal(sam.screen.getAllByRole("radio").length, 2);
});

Deno.test("at final scores the last trick can still be seen, with its trump", async () => {
  using sam = await visit("/table/1", { view: tableView("over") });
  await sam.wait(500);
  await sam.press("The last hand");
  await sam.press("Last trick");
  equal(sam.all("dialog .trump .card-chip").length, 1);
});

Deno.test("the speed chosen in Settings applies to a game that is continued", async () => {
  using _usual = withSetting(speed, "normal");
  using sam = await visit("/settings", { view: tableView("playing"), answers: realAnswers });
  await sam.tap(sam.screen.getByLabelText("Quick"));
  for (const button of ["Play", "Continue"]) await sam.press(button);
  deepEqual(sam.server.sent, [{ what: "settings", body: { speed: "fast" } }]);
});
