/** Back closes a dialog and does not leave the game. For that, the page's entry in the history is doubled. */

const [UNDER, OVER] = ["under a dialog", "over a dialog"];

export function catchBack(): void {
  if (history.state === OVER) return;
  history.replaceState(UNDER, "");
  history.pushState(OVER, "");
}

export function closeDialogs(): void {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

// A mark counts once, so that Forward is not turned back by it.
function takeMark(): unknown {
  const mark = history.state;
  history.replaceState(null, "");
  return mark;
}

export function watchBack(): void {
  takeMark();
  addEventListener("popstate", () => {
    if (takeMark() !== UNDER) return;
    // If the dialog was closed some other way, Back has its usual meaning.
    if (document.querySelector("dialog[open]")) closeDialogs();
    else history.back();
  });
}
