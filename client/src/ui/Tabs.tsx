import { say, sayAs } from "../app/messages.ts";
import { Icon, type IconName } from "./Icon.tsx";
import "./Tabs.css";

export type Tab = "play" | "together" | "learn" | "you";

export const TABS: Record<Tab, { path: string; name: string; icon: IconName }> = {
  play: { path: "/", name: sayAs("tab", "Play"), icon: "hand" },
  together: { path: "/together", name: sayAs("tab", "Together"), icon: "people" },
  learn: { path: "/learn", name: sayAs("tab", "Learn"), icon: "book" },
  you: { path: "/you", name: sayAs("tab", "You"), icon: "person" },
};

/** Along the foot of an upright screen, and down the side of a wide one. */
export function Tabs({ current }: { current: Tab }) {
  return (
    <nav class="tabs" aria-label={say("Main")}>
      {Object.entries(TABS).map(([tab, { path, name, icon }]) => (
        <a key={tab} href={path} aria-current={tab === current || undefined}>
          <Icon name={icon} />
          {name}
        </a>
      ))}
    </nav>
  );
}
