import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cameFrom, useReturn } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { useTabTitle } from "../app/title.ts";
import { IconButton } from "./Button.tsx";
import "./Page.css";

interface Props {
  title: string;
  subtitle?: ComponentChildren;
  /** Where the arrow leads. */
  back?: string;
  wide?: boolean;
  /** Stays in sight at the foot of the screen: the place for the main button. */
  footer?: ComponentChildren;
  children: ComponentChildren;
}

/** A screen of paper. */
export function Page({ title, subtitle, back = "/", wide, footer, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  const returnTo = useReturn();
  useTabTitle(title);
  useEffect(() => {
    if (document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, []);
  return (
    <main class={clsx("page", wide && "page-wide")}>
      <header class="page-header">
        <IconButton
          icon="back"
          label={back === "/" ? say("Home") : say("Back")}
          {...back === cameFrom() ? { onClick: () => returnTo(back) } : { href: back }}
        />
        <h1 ref={heading} tabIndex={-1}>{title}</h1>
      </header>
      {subtitle && <p class="page-subtitle row muted">{subtitle}</p>}
      {children}
      {footer && <div class="page-footer stack">{footer}</div>}
    </main>
  );
}
