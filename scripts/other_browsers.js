// Plays a game on the static site by clicking, with a reload after the first hand, and reports how it went.
const report = (outcome) => fetch("/report", { method: "POST", body: outcome });
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const find = (selector) => document.querySelector(selector);
const ask = async (...request) => JSON.parse((await engine.ask(...request)).text);

async function takeTurn() {
  const next = [...document.querySelectorAll("button")].find(({ textContent }) => /Next hand/.test(textContent));
  if (find(".bid-panel")) {
    find(".bid-panel input:enabled").click();
    await pause(600);
    find(".bid-panel button")?.click();
  } else if (next && !sessionStorage.reloaded) {
    sessionStorage.reloaded = true;
    location.reload();
  } else (next ?? find(".held-playable"))?.click();
}

async function play() {
  if (!sessionStorage.table) {
    const wanted = { level: "sharp", rules: { schedule: "3 2 1" }, speed: "fast" };
    sessionStorage.table = (await ask("POST", "/api/tables", JSON.stringify(wanted))).id;
    location.hash = `/table/${sessionStorage.table}`;
  }
  while (!find(".table[data-phase=over]")) {
    await takeTurn();
    await pause(600);
  }
  const table = `/api/tables/${sessionStorage.table}`;
  let review;
  do review = await ask("GET", `${table}/games/1/hands/1/review`);
  while (review.status === "working");
  const { totals } = await ask("GET", table);
  const kept = navigator.serviceWorker?.controller ? "kept for offline" : "not kept for offline";
  return `played to ${totals.join(" ")}, with a first hand of accuracy ${review.review.accuracy}; ${kept}`;
}

setInterval(() => find(".engine-trouble") && report(`failed: ${find(".engine-trouble").textContent}`), 500);
play().then(report, (error) => report(`failed: ${error}`));
