// The words on the screen or spoken from it, and any that cannot be read as they are laid out.
(names) => {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const root = dialog ?? document.body;
  const style = getComputedStyle;
  const box = (element) => element.getBoundingClientRect();
  const lineage = (element) => element ? [element, ...element === dialog ? [] : lineage(element.parentElement)] : [];
  const named = ({ parentElement, data }) => `“${data.trim()}” in .${parentElement.closest("[class]:not([class=''])").classList[0]}`;
  const whole = ({ parentElement, data }) => parentElement.closest(".name")?.textContent ?? data;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".visually-hidden, .toast, textarea");

  const texts = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode();) {
    if (walker.currentNode.data.trim()) texts.push(walker.currentNode);
  }

  /** Each line of some text, less the room above and below its letters. */
  function lines(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  const beyond = (line, { left, right, top, bottom }) => ({
    x: Math.max(left - line.left, line.right - right) > 1.5,
    y: Math.max(top - line.top, line.bottom - bottom) > 1.5,
  });

  /** What fences a line in is the screen, anything that clips, and anything drawn as a box. */
  function escapes(text, line) {
    const scrolls = { x: false, y: false };
    for (const element of lineage(text.parentElement).filter((element) => element !== document.documentElement)) {
      const { overflowX, overflowY, display } = style(element);
      if (display === "inline" || display === "contents") continue;
      const out = beyond(line, box(element));
      // Only a score sheet is meant to scroll sideways.
      scrolls.x ||= overflowX === "auto" && element.matches(":has(> table), .sheet tbody");
      scrolls.y ||= overflowY === "auto";
      const isFence = overflowX !== "visible" || element.matches("body, .button, .panel, .summary, .finale-felt, .note, .table-progress, td, th");
      if (isFence && (out.x && !scrolls.x || out.y && !scrolls.y)) return true;
    }
    return false;
  }

  /** What is in one layer scrolls under what is in another. */
  const layer = (element) =>
    lineage(element).find((each) => style(each).overflowY === "auto" || /sticky|fixed/.test(style(each).position));
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

  const brokenWord = (text) =>
    [...text.data.matchAll(/\p{L}{2,}/gu)].find(({ 0: word, index }) => lines(text, index, index + word.length).length > 1);

  // By design these lie over others, or shorten a name.
  const givesWay = ({ parentElement, data }) =>
    parentElement.closest(".card, .seat-bubble, .ready-mark") ||
    style(parentElement).textOverflow === "ellipsis" && 
      names.some((name) => whole({ parentElement, data }).includes(name));
  const mayBreak = ({ parentElement }) => parentElement.closest(".share-text, .join-codes b");

  const laidOut = texts.filter((text) => isShown(text.parentElement) && !givesWay(text))
    .map((text) => ({ text, lines: lines(text), layer: layer(text.parentElement) }));
  const collide = (one, other) =>
    one.layer === other.layer && one.lines.some((line) => other.lines.some((theirs) => overlap(line, theirs)));

  const faults = laidOut.flatMap((one, place) =>
    [
      one.lines.some((line) => escapes(one.text, line)) && "is cut off or sticks out",
      one.lines.length > 1 && !mayBreak(one.text) && brokenWord(one.text) && "breaks inside a word",
      ...laidOut.slice(0, place).filter((other) => collide(one, other)).map(({ text }) => `overlaps ${named(text)}`),
    ].filter(Boolean).map((fault) => `${named(one.text)} ${fault}`)
  );
  if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways");

  const attributes = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt", "label"];
  const words = [
    document.title,
    ...texts.filter(({ parentElement }) => !parentElement.closest(".face, noscript, textarea, option[lang]")).map(whole),
    ...attributes.flatMap((name) => [...root.querySelectorAll(`[${name}]`)].map((each) => each.getAttribute(name))),
  ];
  return { words, faults };
}
