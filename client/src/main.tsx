import { render } from "preact";
import { gameTitle } from "./title.ts";

render(<h1>{gameTitle}</h1>, document.getElementById("app")!);
