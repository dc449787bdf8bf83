// What is wrong with the table on the screen, and how large its cards and words are.
async () => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const all = (selector) => [...document.querySelectorAll(selector)];
  // Each part is compared with every other, and asking the page each time would take most of the time.
  const boxes = new Map();
  const box = (element) => boxes.get(element) ?? boxes.set(element, element.getBoundingClientRect().toJSON()).get(element);
  const named = (element) => `${element.className || element.tagName} "${element.textContent}"`;
  const within = (a, b) => Math.min(a.left - b.left, a.top - b.top, b.right - a.right, b.bottom - a.bottom) > -1.5;
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1.5 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1.5;

  // A tilted card does not fill its box.
  const shrunk = ({ x, y, width, height }) => new DOMRect(x + width / 6, y + height / 6, width * 2 / 3, height * 2 / 3);
  const parts = all(
    ".table-header > :is(.button, .trump), .table-progress > *, .table :is(.face, .name, .seat-total, .tally)," +
      ".seat-name .dealer-mark, .trick .card, .spot > *, .prompt p, .bid-panel, .tools > *, .hand-cards, .table-note p",
  ).filter((part) => box(part).width);

  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  const cut = (element) => element.scrollWidth > element.clientWidth + 1;
  const faults = [
    ...parts.filter((part) => !within(box(part), screen)).map((part) => `${named(part)} leaves the screen`),
    ...parts.flatMap((part, index) =>
      parts.slice(0, index).filter((other) => overlap(box(part), box(other)))
        .map((other) => `${named(part)} overlaps ${named(other)}`)
    ),
    ...parts.filter((part) => part.matches(".tally") && !within(box(part), box(part.parentNode)))
      .map((part) => `${named(part)} is out of sight`),
    ...all(".held-backs .back, .won-tricks .back").filter((back) => box(back).width).flatMap((back) =>
      parts.filter((part) => !part.matches(".face") && overlap(shrunk(box(back)), box(part)))
        .map((part) => `a card's back overlaps ${named(part)}`)
    ),
    ...all(".table-progress > *, .prompt-your-turn p").filter(cut).map((part) => `${named(part)} is cut short`),
    ...all(".table .name-shared + span").filter((own) => cut(own) && own.clientWidth < 2 * size(own))
      .map((own) => `${named(own.parentNode)} could be someone else`),
  ];

  function size(element) {
    return parseFloat(getComputedStyle(element).fontSize);
  }
  const least = (selector, measure) => all(selector).length ? Math.min(...all(selector).map(measure)) : 0;
  const sizes = {
    held: least(".held .card", (card) => card.offsetWidth),
    played: least(".trick .card", (card) => card.offsetWidth),
    name: least(".table .name", size),
    tally: least(".seat-tally", size),
    prompt: least(".prompt-headline, .bid-options label", size),
  };
  return { faults, sizes };
}
