import "./styles/base.css";
// Loaded with the page, so that it hears the key that opens the first screen to need it.
import "./app/focus.ts";
import { render } from "preact";
import { LocationProvider } from "preact-iso";
import { followOfflinePlay } from "./api/offlinePlay.ts";
import { hasServer } from "./app/address.ts";
import { followOtherTabs, takeNotice } from "./app/afresh.ts";
import { followEasy } from "./app/easy.ts";
import { HashLocationProvider, putLinksInHash } from "./app/HashLocationProvider.tsx";
import { language } from "./app/language.ts";
import { keepForOffline } from "./app/offline.ts";
import { fourColour } from "./app/preferences.ts";
import { ignoreSecondTaps } from "./app/taps.ts";
import { startEngine } from "./engine/engine.ts";
import { Routes } from "./routes.tsx";
import { EngineStatus } from "./ui/EngineStatus.tsx";
import { toast, Toasts } from "./ui/Toast.tsx";

document.documentElement.lang = language;
ignoreSecondTaps();
followEasy();
followOtherTabs();
keepForOffline();
followOfflinePlay();
fourColour.subscribe((on) => document.documentElement.classList.toggle("four-colour", on));

if (!hasServer) {
  putLinksInHash();
  startEngine().catch(() => {/* `EngineStatus` says why. */});
}
const Location = hasServer ? LocationProvider : HashLocationProvider;

render(
  <Location scope={/^(?!\/api\/)/}>
    {!hasServer && <EngineStatus />}
    <Routes />
    <Toasts />
  </Location>,
  document.getElementById("app")!,
);

const notice = takeNotice();
if (notice) toast(notice);
