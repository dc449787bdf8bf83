import { Button, MenuButton } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Guide } from "./Guide.tsx";
import { Questions } from "./Questions.tsx";
import { Strategy } from "./Strategy.tsx";
import { Variations } from "./Variations.tsx";

export default function RulesScreen() {
  return (
    <Page title="How to play">
      <MenuButton href="/learn" title="Learn by playing" detail="One guided hand, in a couple of minutes" />
      <Guide />
      <Strategy />
      <Variations />
      <Questions />
      <Button kind="main" href="/new">Play the computer</Button>
    </Page>
  );
}
