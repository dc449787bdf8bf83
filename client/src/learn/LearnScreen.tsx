import { answer, api } from "../api/client.ts";
import { phoneOnly } from "../api/onPhone.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { Lead, PlainTrick } from "../guide/Guide.tsx";
import { Button, MenuButton } from "../ui/Button.tsx";
import { Icon } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { Section } from "../ui/Section.tsx";
import { Unanswered } from "../ui/Status.tsx";
import { TABS } from "../ui/Tabs.tsx";
import { Tile } from "../ui/Tile.tsx";
import "./LearnScreen.css";

function GuidedHand() {
  const navigate = useNavigate();
  const deal = async () => navigate(tablePath((await answer(api.POST("/api/lesson"))).id));
  return (
    <div class="learn-first stack">
      <Lead />
      <PlainTrick />
      <Button kind="main" onClick={deal}>{say("Play a guided hand")}</Button>
    </div>
  );
}

function PracticeTile() {
  const count = useAnswer(() => api.GET("/api/practice/standing")).data?.best_run;
  const best = count ? say("Best run: {count}", { count }) : undefined;
  return (
    <Tile href="/practice" title={say("Practice")} detail={say("At your own level")} badge={best}>
      <Icon name="target" />
    </Tile>
  );
}

function Guides() {
  const { data: guides, failure, retry } = useAnswer(() => api.GET("/api/guides"));
  return (
    <Section title={say("Guides")}>
      <p class="muted">{say("One hand each. You choose first, and then the coach tells you why.")}</p>
      {guides
        ? (
          <div class="menu">
            {guides.map(({ name, title, blurb }) => (
              <MenuButton key={name} href={`/guides/${name}`} title={title} detail={blurb} />
            ))}
          </div>
        )
        : <Unanswered failure={failure} retry={retry} />}
    </Section>
  );
}

export default function LearnScreen() {
  return (
    <Page tab="learn" title={TABS.learn.name} hero={<GuidedHand />}>
      <div class="menu-tiles">
        <Tile href="/rules" title={say("How to play")} detail={say("Rules and tips")}>
          <Icon name="book" />
        </Tile>
        {!phoneOnly.value && <PracticeTile />}
      </div>
      <Guides />
    </Page>
  );
}
