import { say } from "../app/messages.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Guide } from "./Guide.tsx";
import { HandSizes } from "./HandSizes.tsx";
import { Origins } from "./Origins.tsx";
import { Questions } from "./Questions.tsx";
import { Strategy } from "./Strategy.tsx";
import { Variations } from "./Variations.tsx";

export default function RulesScreen() {
  return (
    <Page tab="learn" title={say("How to play")}>
      <Guide />
      <HandSizes />
      <Strategy />
      <Variations />
      <Origins />
      <Questions />
      <Button kind="main" href="/new">{say("Play the computer")}</Button>
    </Page>
  );
}
