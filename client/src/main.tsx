import "./styles/base.css";
import { render } from "preact";
import { LocationProvider } from "preact-iso";
import { Routes } from "./routes.tsx";
import { fourColour } from "./settings/preferences.ts";
import { Toasts } from "./ui/Toast.tsx";

fourColour.subscribe((on) => document.documentElement.classList.toggle("four-colour", on));

render(
  <LocationProvider scope={/^(?!\/api\/)/}>
    <Routes />
    <Toasts />
  </LocationProvider>,
  document.getElementById("app")!,
);
