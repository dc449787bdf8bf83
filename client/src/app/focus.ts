let byKeyboard = false;
addEventListener("keydown", () => byKeyboard = true, { capture: true });
addEventListener("pointerdown", () => byKeyboard = false, { capture: true });

/** Gives a keyboard player somewhere to be when the control they were on has left the page. */
export function rescueFocus(target: HTMLElement | null | undefined): void {
  if (byKeyboard && document.activeElement === document.body) target?.focus();
}
