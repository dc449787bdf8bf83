import { useRoute } from "preact-iso";
import { api } from "../api/client.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { speed } from "../app/preferences.ts";
import { Button } from "../ui/Button.tsx";
import { UnansweredPage } from "../ui/Status.tsx";
import { WalkedTable } from "./WalkedTable.tsx";

function NamedGuide({ name }: { name: string }) {
  const params = { path: { name }, query: { speed: speed.value } };
  const { data, failure, retry } = useAnswer(() => api.GET("/api/guides/{name}", { params }), [speed.value]);
  if (data) return <WalkedTable {...data} />;
  return (
    <UnansweredPage title={say("Guides")} failure={failure} retry={retry}>
      <Button href="/learn">{say("All the guides")}</Button>
    </UnansweredPage>
  );
}

export default function WalkthroughScreen() {
  const { name } = useRoute().params;
  return <NamedGuide key={name} name={name} />;
}
