import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { here } from "../app/address.ts";
import { cameFrom, useReturn } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { useTabTitle } from "../app/title.ts";
import { IconButton } from "./Button.tsx";
import { type Tab, TABS, Tabs } from "./Tabs.tsx";
import "./Page.css";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** Shows the tabs, with this one marked. A tab's own page has no arrow, and the others' lead to it. */
  tab?: Tab;
  /** Where the arrow leads. */
  back?: string;
  /** Before the title, such as a face. */
  lead?: ComponentChildren;
  /** Opposite the title, such as a quiet button. */
  action?: ComponentChildren;
  /** Below the title, on the felt: the one thing to look at. */
  hero?: ComponentChildren;
  wide?: boolean;
  /** Stays in sight at the foot of the screen: the place for the main button. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

function BackArrow({ to }: { to: string }) {
  const returnTo = useReturn();
  return (
    <IconButton
      icon="back"
      label={to === "/" ? say("Home") : say("Back")}
      {...to === cameFrom() ? { onClick: () => returnTo(to) } : { href: to }}
    />
  );
}

/** A screen of paper, under a heading of felt. */
export function Page({ title, subtitle, tab, back, lead, action, hero, wide, footer, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const top = TABS[tab ?? "play"].path;
  const atTop = useRef(tab && here().pathname === top).current;
  useTabTitle(title);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <>
      <main class={clsx("page", wide && "page-wide")}>
        <header class="page-header on-felt stack">
          <div class="page-title">
            {!atTop && <BackArrow to={back ?? top} />}
            {lead}
            <div>
              <h1 ref={heading} tabIndex={-1}>{title}</h1>
              {subtitle && <p class="page-subtitle row muted">{subtitle}</p>}
            </div>
            {action}
          </div>
          {hero}
        </header>
        {children}
        {footer && <div class="page-footer stack">{footer}</div>}
      </main>
      {tab && <Tabs current={tab} />}
    </>
  );
}
