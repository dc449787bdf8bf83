import { useLocation, useRoute } from "preact-iso";
import { answer, api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { isolated } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { Loading, ProblemPage } from "../ui/Status.tsx";
import { toast } from "../ui/Toast.tsx";

export default function TransferScreen() {
  const { route } = useLocation();
  const body = { token: useRoute().params.token };
  const { data: sender, failure, retry } = useAnswer(() => api.POST("/api/transfers/preview", { body }), [
    body.token,
  ]);

  async function accept() {
    await answer(api.POST("/api/transfers/accept", { body }));
    toast("Your games are here now.");
    route("/games", true);
  }

  if (failure) {
    return <ProblemPage title="That link didn’t work" message={failure.message} retry={retry} />;
  }
  if (!sender) return <Loading />;
  if (sender.is_you) {
    return (
      <ProblemPage
        title="Already here"
        message="This browser has those games. Open the link on your other phone."
      />
    );
  }
  return (
    <Page title="Bring your games">
      <div class="panel stack">
        <p>
          This link brings {sender.name ? <b>{isolated(sender.name)}’s</b> : "a player’s"}{" "}
          name and games to this browser. Any games already here are kept.
        </p>
        <p class="muted">Only go on if you made the link yourself, or asked for it.</p>
        <Button kind="main" onClick={accept}>Bring them here</Button>
      </div>
    </Page>
  );
}
