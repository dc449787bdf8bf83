import type { ComponentChildren, FunctionComponent } from "preact";
import { useRoute } from "preact-iso";
import { answer, api, Refusal, UNREACHABLE } from "../api/client.ts";
import type { ClubCommands } from "../api/commands.ts";
import { patiently } from "../api/transmit.ts";
import type { ClubPage } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { useRefresh } from "../api/useRefresh.ts";
import { say } from "../app/messages.ts";
import { Banner } from "../ui/Banner.tsx";
import { Button } from "../ui/Button.tsx";
import { Loading, ProblemPage } from "../ui/Status.tsx";
import { CLUBS_PATH } from "./paths.ts";
import "./clubs.css";

const REFRESH_SECONDS = 8;

export interface ClubProps {
  club: ClubPage;
  /** Gives the club a command, and then shows the club afresh. */
  send: <Name extends keyof ClubCommands & string>(command: Name, body?: ClubCommands[Name]) => Promise<void>;
  reload: () => void;
}

function Loaded({ id, children }: { id: string; children: (props: ClubProps) => ComponentChildren }) {
  const params = { path: { id } };
  const asked = useAnswer(() => api.GET("/api/clubs/{id}", { params, ...patiently }));
  const { data: club, failure, reload, retry, show } = asked;
  const refused = failure instanceof Refusal;
  useRefresh(asked, REFRESH_SECONDS);

  async function send(command: string, body: unknown) {
    // `ClubProps` has matched the body to the command.
    const path = `/api/clubs/{id}/${command}` as "/api/clubs/{id}/link";
    show(await answer(api.POST(path, { params, body: body as undefined })));
  }

  if (failure && (refused || !club)) {
    return (
      <ProblemPage title={say("A club")} message={failure.message} retry={retry}>
        {refused && <Button kind="main" href={CLUBS_PATH}>{say("Your clubs")}</Button>}
      </ProblemPage>
    );
  }
  return (
    <>
      <Banner>{failure && UNREACHABLE}</Banner>
      {club ? children({ club, send, reload }) : <Loading />}
    </>
  );
}

/** A screen of the club in the address, which keeps up with what other members do. */
export function inClub(Screen: FunctionComponent<ClubProps>): FunctionComponent {
  return function InClub() {
    const { id } = useRoute().params;
    return <Loaded key={id} id={id}>{(props) => <Screen {...props} />}</Loaded>;
  };
}
