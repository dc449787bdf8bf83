import { signal } from "@preact/signals";
import "./Toast.css";

const SHOWN_MS = 5000;
const message = signal("");
let isFailure = false;
let timer: ReturnType<typeof setTimeout> | undefined;

export function toast(text: string): void {
  message.value = text;
  isFailure = false;
  clearTimeout(timer);
  timer = setTimeout(() => message.value = "", SHOWN_MS);
}

export function toastFailure(failure: Error): void {
  toast(failure.message);
  isFailure = true;
}

/** For another try, whose success would otherwise arrive under the last one's failure. */
export function withdrawFailure(): void {
  if (isFailure) message.value = "";
}

/** A popover, as only that can show above an open dialog. */
export function Toasts() {
  const text = message.value;
  return (
    <div role="status">
      {text && <p key={text} class="toast" popover="manual" ref={(toast) => toast?.showPopover?.()}>{text}
      </p>}
    </div>
  );
}
