import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { Icon, type IconName } from "./Icon.tsx";
import { useAction } from "./useAction.ts";
import "./Button.css";

interface Props {
  /** One `main` button a screen; `quiet` is only words; `outline` takes the colour of its text; `calling` is gold. */
  kind?: "main" | "plain" | "outline" | "quiet" | "calling";
  class?: string;
  href?: string;
  /** While a promise it returns is unsettled the button ignores taps. A failure becomes a toast. */
  onClick?: () => unknown;
  submit?: boolean;
  disabled?: boolean;
  /** For one of several that can be chosen. */
  pressed?: boolean;
  /** The spoken name, where the content is not enough. */
  label?: string;
  children: ComponentChildren;
}

export function Button({ kind = "plain", href, onClick, submit, disabled, label, ...props }: Props) {
  const [press, busy] = useAction(() => onClick?.());
  const shared = { class: clsx("button", `button-${kind}`, props.class), "aria-label": label };
  if (href) return <a {...shared} href={href}>{props.children}</a>;
  return (
    <button
      {...shared}
      type={submit ? "submit" : "button"}
      disabled={disabled}
      aria-pressed={props.pressed}
      aria-busy={busy}
      onClick={press}
    >
      {props.children}
    </button>
  );
}

export function IconButton(
  { icon, ...props }: { icon: IconName; label: string } & Pick<Props, "href" | "onClick" | "disabled">,
) {
  return (
    <Button kind="quiet" class="button-icon" {...props}>
      <Icon name={icon} />
    </Button>
  );
}

interface MenuProps extends Pick<Props, "kind" | "href" | "onClick"> {
  title: string;
  detail?: string;
  /** Before the words: an icon, a face or a card. */
  lead?: ComponentChildren;
  /** Before the chevron: a figure, what is chosen, or what a tap does. */
  note?: ComponentChildren;
}

/** A row that leads somewhere. Several are one list in an element of class `menu`. */
export function MenuButton({ title, detail, lead, note, ...props }: MenuProps) {
  return (
    <Button class="button-menu" {...props}>
      {lead}
      <span class="button-menu-words">
        {title} {detail && <small>{detail}</small>}
      </span>{" "}
      <span class="button-menu-end">
        {note}
        <Icon name="onward" />
      </span>
    </Button>
  );
}
