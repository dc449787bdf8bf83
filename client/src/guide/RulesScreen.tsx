import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Guide } from "./Guide.tsx";

export default function RulesScreen() {
  return (
    <Page title="How to play">
      <Guide />
      <Button kind="main" href="/new">Play the computer</Button>
    </Page>
  );
}
