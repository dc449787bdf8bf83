import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { lazy, Route, Router, useLocation } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { hasServer } from "./app/address.ts";
import { pastedChallengePath } from "./app/challengeLinks.ts";
import { useArrivals } from "./app/history.ts";
import { loadAllMessages, say } from "./app/messages.ts";
import PlayScreen from "./home/PlayScreen.tsx";
import { Banner } from "./ui/Banner.tsx";
import { MissingPage, ProblemPage } from "./ui/Status.tsx";

/** Each screen is a default export, and reads its path's parts with `useRoute().params`. */
const SCREENS: Record<string, () => Promise<{ default: FunctionComponent }>> = {
  "/new": () => import("./setup/SetupScreen.tsx"),
  "/table/:id": () => import("./TableScreen.tsx"),
  "/daily/:day?": () => import("./daily/DailyScreen.tsx"),
  "/pad": () => import("./pad/NewPadScreen.tsx"),
  "/pad/:id": () => import("./pad/PadScreen.tsx"),
  "/house-rules": () => import("./house-rules/HouseRulesScreen.tsx"),
  "/you": () => import("./you/YouScreen.tsx"),
  "/games/:id/:game": () => import("./games/SheetScreen.tsx"),
  "/review/:id/:game/:hand": () => import("./coach/ReviewScreen.tsx"),
  "/report/:id/:game": () => import("./progress/ReportScreen.tsx"),
  "/practice/:topic?": () => import("./progress/PracticeScreen.tsx"),
  "/learn": () => import("./learn/LearnScreen.tsx"),
  "/together": () => import("./friends/TogetherScreen.tsx"),
  "/join/:invite?": () => import("./friends/JoinScreen.tsx"),
  "/watch/:invite?": () => import("./friends/WatchScreen.tsx"),
  "/match/:invite": () => import("./matches/JoinMatchScreen.tsx"),
  "/challenge/:code*": () => import("./matches/ChallengeScreen.tsx"),
  "/matches": () => import("./matches/NewMatchScreen.tsx"),
  "/matches/:id": () => import("./MatchScreen.tsx"),
  "/matches/:id/hands/:hand": () => import("./matches/PlaysScreen.tsx"),
  "/transfer/:token": () => import("./settings/TransferScreen.tsx"),
  "/recover": () => import("./settings/RecoverScreen.tsx"),
  "/club/:invite/:token?": () => import("./clubs/JoinClubScreen.tsx"),
  "/clubs/:id": () => import("./clubs/ClubScreen.tsx"),
  "/clubs/:id/players/:player": () => import("./clubs/PlayerScreen.tsx"),
  "/clubs/:id/seasons/:day": () => import("./clubs/seasons/SeasonScreen.tsx"),
  "/clubs/:id/history": () => import("./clubs/HistoryScreen.tsx"),
  "/clubs/:id/games": () => import("./clubs/GamesScreen.tsx"),
  "/clubs/:id/manage": () => import("./clubs/ManageScreen.tsx"),
  "/clubs/:id/imports": () => import("./clubs/imports/ImportScreen.tsx"),
  "/clubs/:id/pad": () => import("./pad/ClubPadScreen.tsx"),
  "/rules": () => import("./guide/RulesScreen.tsx"),
  "/guides/:name": () => import("./walkthroughs/WalkthroughScreen.tsx"),
  "/settings": () => import("./settings/SettingsScreen.tsx"),
};

/** Addresses that may be in bookmarks, and the tabs that now hold what they showed. */
const MOVED: Record<string, string> = {
  "/friends": "/together",
  "/clubs": "/together",
  "/guides": "/learn",
  "/games": "/you",
  "/progress": "/you",
};

/** With no server these lead to Together, which says that they need a host. */
const NEEDS_HOST = /^\/(join|watch|transfer|recover|club|match\/|matches$)/;

function Moved() {
  const { path, route } = useLocation();
  useEffect(() => route(MOVED[path] ?? "/together", true), []);
  return null;
}

/** An app may have encoded the `#` or the slashes of a challenge's link. */
function Unknown() {
  const { route } = useLocation();
  const [challenge] = useState(() => pastedChallengePath(location.href));
  useEffect(() => void (challenge && route(challenge, true)), []);
  return challenge ? null : <MissingPage />;
}

function Unloaded() {
  const message = say(
    "This page did not load. The connection may have dropped, or the game may have been updated.",
  );
  return <ProblemPage title={say("One moment")} message={message} retry={() => location.reload()} />;
}

const routes = Object.entries(SCREENS).map(([path, load]) => (
  <Route
    key={path}
    path={path}
    component={!hasServer && NEEDS_HOST.test(path)
      ? Moved
      : lazy(() => loadAllMessages().then(load).catch(() => ({ default: Unloaded })))}
  />
));

// Not state of `Routes`: a router that is rendered again drops the screen that it was keeping up meanwhile.
const loading = signal(false);

function LoadingBanner() {
  return <Banner>{loading.value && say("Loading…")}</Banner>;
}

export function Routes() {
  useArrivals();
  return (
    <>
      <LoadingBanner />
      <Router
        onLoadStart={() => loading.value = true}
        onLoadEnd={() => loading.value = false}
      >
        <Route path="/" component={PlayScreen} />
        {routes}
        {Object.keys(MOVED).map((path) => <Route key={path} path={path} component={Moved} />)}
        <Route default component={Unknown} />
      </Router>
    </>
  );
}
