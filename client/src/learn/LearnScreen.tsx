import { answer, api } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { tablePath } from "../app/paths.ts";
import { Lead, PlainTrick } from "../guide/Guide.tsx";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";

export default function LearnScreen() {
  const navigate = useNavigate();

  async function deal() {
    const { id } = await answer(api.POST("/api/lesson"));
    navigate(tablePath(id));
  }

  const footer = (
    <>
      <Button kind="main" onClick={deal}>{say("Deal me in")}</Button>
      <Button kind="quiet" href="/rules">{say("Read the rules instead")}</Button>
    </>
  );
  return (
    <Page title={say("Learn to play")} footer={footer}>
      <Lead />
      <PlainTrick />
      <p>
        {say(
          "The quickest way to learn is to play. Try one hand with the coach at your elbow. " +
            "It takes a couple of minutes, and mistakes cost nothing.",
        )}
      </p>
    </Page>
  );
}
