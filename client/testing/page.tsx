/** The client in a page that is never laid out, in a time that moves only when the test says so. */

import type { Signal } from "@preact/signals";
import { install } from "@sinonjs/fake-timers";
import { within } from "@testing-library/dom";
import { userEvent } from "@testing-library/user-event";
import { ok } from "node:assert";
import { type ComponentChildren, render } from "preact";
import { LocationProvider } from "preact-iso";
import { Routes } from "../src/routes.tsx";
import { Toasts } from "../src/ui/Toast.tsx";
import { Server, type View } from "./server.ts";

/** Long enough for a frame, after which Preact runs its effects. */
const MOMENT_MS = 40;
const UNSEEN = ".visually-hidden, [hidden], details:not([open]) > :not(summary)";
/** The screen fences names off with invisible marks. */
const plain = (text: string) => text.replace(/[\u2068\u2069]/g, "").replace(/\s+/g, " ").trim();

type Scene = {
  /** What the page's socket is sent first. */
  view?: View;
  answers?: Server["answers"];
};

export class Page implements Disposable {
  readonly server: Server;
  private readonly clock = install({
    now: Date.now(),
    toFake: [
      "Date",
      "performance",
      "setTimeout",
      "clearTimeout",
      "setInterval",
      "clearInterval",
      "requestAnimationFrame",
      "cancelAnimationFrame",
    ],
  });
  private readonly user = userEvent.setup({ delay: null, document, pointerEventsCheck: 0 });
  private readonly root = document.body.appendChild(document.createElement("div"));

  constructor(address: string, private readonly content: ComponentChildren, { view, answers }: Scene) {
    const server = this.server = new Server(view, answers);
    Object.assign(globalThis, {
      fetch: server.fetch,
      WebSocket: function () {
        return server.connect();
      },
    });
    history.replaceState(null, "", address);
    this.draw();
  }

  private draw(): void {
    render(
      <LocationProvider>
        {this.content}
        <Toasts />
      </LocationProvider>,
      this.root,
    );
  }

  [Symbol.dispose](): void {
    render(null, this.root);
    document.body.replaceChildren();
    // Ends a toast, which would otherwise stay for the next test.
    this.clock.runToLast();
    this.clock.uninstall();
    localStorage.clear();
    sessionStorage.clear();
    dispatchEvent(new StorageEvent("storage", { key: null }));
  }

  /** Draws the page afresh. In a real reload nothing is unmounted, so what this tab had stored is put back. */
  async reload(): Promise<void> {
    const stored = Object.entries(sessionStorage);
    render(null, this.root);
    for (const [key, value] of stored) sessionStorage.setItem(key, value);
    this.draw();
    await this.wait();
  }

  async back(): Promise<void> {
    history.back();
    await this.wait();
  }

  /** The visitor returns from another tab or app. */
  async comeBack(): Promise<void> {
    document.dispatchEvent(new Event("visibilitychange"));
    await this.wait();
  }

  /** Queries within the uppermost dialog, if one is open. */
  get screen() {
    return within(this.front);
  }

  /** The words on the screen, less those that are folded away or only spoken. */
  get text(): string {
    const copy = document.body.cloneNode(true) as HTMLElement;
    copy.querySelectorAll(UNSEEN).forEach((hidden) => hidden.remove());
    return plain(copy.textContent);
  }

  all(selector: string): HTMLElement[] {
    return [...document.querySelectorAll<HTMLElement>(selector)];
  }

  /** The words in each of these elements. */
  texts(selector: string): string[] {
    return this.all(selector).map(({ textContent }) => plain(textContent));
  }

  sees(words: string): void {
    ok(this.text.includes(words), `“${words}” is not in “${this.text}”`);
  }

  doesNotSee(words: string): void {
    ok(!this.text.includes(words), `“${words}” is in “${this.text}”`);
  }

  /** The buttons and links of this name, or else those with these words in them. */
  buttons(words: string): HTMLElement[] {
    const named = (fits: (name: string) => boolean) =>
      ["button", "link"].flatMap((role) =>
        this.screen.queryAllByRole(role, { name: (name) => fits(plain(name)) })
      );
    const exact = named((name) => name === words);
    return exact.length ? exact : named((name) => name.includes(words));
  }

  button(words: string): HTMLElement {
    const found = this.buttons(words);
    ok(found.length === 1, `${found.length} buttons are called “${words}” in “${this.text}”`);
    return found[0];
  }

  async tap(target: Element): Promise<void> {
    await this.user.click(target);
    await this.wait();
  }

  /** Presses the mouse on one element, and lets go of it on another. */
  async drag(from: Element, to: Element): Promise<void> {
    await this.user.pointer([{ keys: "[MouseLeft>]", target: from }, { keys: "[/MouseLeft]", target: to }]);
    await this.wait();
  }

  press(words: string): Promise<void> {
    return this.tap(this.button(words));
  }

  /** Keys as user-event spells them, such as "10{Enter}". */
  async type(keys: string): Promise<void> {
    await this.user.keyboard(keys);
    await this.wait();
  }

  async fill(label: string, text: string): Promise<void> {
    await this.user.clear(this.screen.getByLabelText(label, { exact: false }));
    await this.user.paste(text);
    await this.wait();
  }

  /** Picks from a list the option with these words. */
  async choose(label: string, words: string): Promise<void> {
    const list = this.screen.getByLabelText<HTMLSelectElement>(label);
    const option = [...list.options].find(({ text }) => plain(text) === words);
    ok(option, `“${words}” is not among “${list.textContent}”`);
    await this.user.selectOptions(list, option);
    await this.wait();
  }

  /** The server answers the oldest command that is waiting. */
  async reply(refusal?: { reason: string; message: string }): Promise<void> {
    this.server.reply(refusal);
    await this.wait();
  }

  /** The server sends the room's next view. */
  async show(view: View): Promise<void> {
    this.server.push(view);
    await this.wait();
  }

  /** Lets this long pass, and a few frames more, in which the page draws what has come. */
  async wait(ms = 0): Promise<void> {
    await this.clock.tickAsync(ms);
    do {
      for (let frame = 0; frame < 3; frame++) await this.clock.tickAsync(MOMENT_MS);
    } while (this.loading);
  }

  /** A screen's code is read from the disk, which takes real time. */
  private get loading(): boolean {
    return this.all(".banner").some((banner) => banner.textContent === "Loading…");
  }

  private get front(): HTMLElement {
    return this.all("dialog[open]").at(-1) ?? document.body;
  }
}

/** Opens the app at an address. Hold the page with `using`, which closes it. */
export function visit(address: string, scene: Scene = {}): Promise<Page> {
  return drawn(new Page(address, <Routes />, scene));
}

/** Draws one component by itself. */
export function mount(component: ComponentChildren, scene: Scene = {}): Promise<Page> {
  return drawn(new Page("/", component, scene));
}

async function drawn(page: Page): Promise<Page> {
  await page.wait();
  return page;
}

/** All tests share the client's modules, so one that changes a preference holds this with `using`. */
export function withSetting<T>(setting: Signal<T>, value: T): Disposable {
  const usual = setting.peek();
  setting.value = value;
  return { [Symbol.dispose]: () => void (setting.value = usual) };
}

/** Media queries find a window of this size, and not a phone's, while this is held with `using`. */
export function withWindow(width: number, height: number): Disposable {
  const { happyDOM } = globalThis as unknown as { happyDOM: { setViewport(size: object): void } };
  const usual = { width: innerWidth, height: innerHeight };
  happyDOM.setViewport({ width, height });
  return { [Symbol.dispose]: () => happyDOM.setViewport(usual) };
}
