import { useLocation, useRoute } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { answer, api, Refusal } from "../api/client.ts";
import type { Doorstep, TableView } from "../api/types.ts";
import { useAnswer } from "../api/useAnswer.ts";
import { count, isolated, listed } from "../app/words.ts";
import { CardFan } from "../cards/CardFan.tsx";
import { NameField, requireName, useName } from "../settings/NameField.tsx";
import { Button } from "../ui/Button.tsx";
import { Page } from "../ui/Page.tsx";
import { toastFailure } from "../ui/Toast.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { AskForSeat } from "./AskForSeat.tsx";
import { CodePage, Finding } from "./CodePage.tsx";
import { sameName } from "./seats.ts";
import "./JoinScreen.css";

const watch = (invite: string) => answer(api.POST("/api/watch", { body: { invite } }));

interface Props {
  doorstep: Doorstep;
  knockAgain: () => void;
  onIn: (table: { id: string }) => void;
  onAsk: (name?: string) => Promise<void>;
}

function TakeASeat({ doorstep: { invite, away }, knockAgain, onIn, onAsk }: Props) {
  const [name, setName] = useName();
  const namesake = away.find((absent) => sameName(name, absent));
  const [submit, error] = useSubmit(async () => {
    const joining = answer(api.POST("/api/join", { body: { invite, name: requireName(name) } }));
    // The last seat may have gone, or the game begun, while the name was being typed.
    joining.catch((failure) => failure instanceof Refusal && knockAgain());
    onIn(await joining);
  });
  return (
    <form class="panel stack" onSubmit={submit}>
      <NameField value={name} error={error} onInput={setName} />
      <Button submit kind="main">Take a seat</Button>
      {namesake && (
        <>
          <p class="muted">
            {isolated(namesake)} has a seat already, but is away. Is that you, in another browser?
          </p>
          <Button onClick={() => onAsk(name)}>Ask for my seat back</Button>
        </>
      )}
    </form>
  );
}

function NoSeatFree(
  { doorstep: { invite, names, begun, open_seats, away }, knockAgain, onIn, onAsk }: Props,
) {
  const mayAsk = open_seats + away.length > 0;
  const advice = !begun
    ? `${isolated(names[0])} can add a seat or free one. Watch meanwhile, and you will be offered it.`
    : mayAsk
    ? "You can take over from a computer, or ask for your own seat back if you have changed phones."
    : "Every seat has its player, but you can watch. If one of them is you, close the game in your other browser and look again.";
  return (
    <section class="panel stack" aria-live="polite">
      <h2>{begun ? "This game has begun" : "This table is full"}</h2>
      <p>{advice}</p>
      {mayAsk && <Button kind={begun ? "main" : "plain"} onClick={() => onAsk()}>Ask for a seat</Button>}
      <Button kind={begun && mayAsk ? "plain" : "main"} onClick={() => watch(invite).then(onIn)}>
        Watch
      </Button>
      <Button kind="quiet" onClick={knockAgain}>Look again</Button>
    </section>
  );
}

function Welcome({ doorstep, knockAgain, onIn }: Omit<Props, "onAsk">) {
  const { invite, names, begun, open_seats } = doorstep;
  const [asking, setAsking] = useState<{ view: TableView; name?: string } | null>(null);
  const onAsk = async (name?: string) => setAsking({ view: await watch(invite) as TableView, name });
  const seatFree = !begun && open_seats > 0;
  const Way = seatFree ? TakeASeat : NoSeatFree;
  return (
    <Page title={`${isolated(names[0])}’s table`}>
      <div class="welcome stack">
        <CardFan cards={["JC", "QH", "KS"]} />
        <p>
          {listed(names.map(isolated))} {names.length > 1 ? "are" : "is"}{" "}
          {begun ? "playing" : "at the table"}.
          {seatFree && ` There ${open_seats > 1 ? "are" : "is"} ${count(open_seats, "seat")} free.`}
        </p>
      </div>
      <Way doorstep={doorstep} knockAgain={knockAgain} onIn={onIn} onAsk={onAsk} />
      {seatFree && <Button kind="quiet" href={`/watch/${invite}`}>Just watch, as the big screen</Button>}
      {asking && <AskForSeat {...asking} onAsked={onIn} onClose={() => setAsking(null)} />}
    </Page>
  );
}

function Invited({ invite }: { invite: string }) {
  const { route } = useLocation();
  const knock = useAnswer(() => api.POST("/api/knock", { body: { invite } }));
  const { data: doorstep } = knock;
  const goIn = ({ id }: { id: string }) => route(`/${doorstep!.form}/${id}`, true);

  useEffect(() => {
    if (doorstep?.seated_at) goIn({ id: doorstep.seated_at });
    else if (doorstep?.form === "pad") watch(doorstep.invite).then(goIn, toastFailure);
  }, [doorstep]);

  if (knock.failure || doorstep?.form !== "table" || doorstep.seated_at) {
    return <Finding to="join" {...knock} />;
  }
  return <Welcome doorstep={doorstep} knockAgain={knock.reload} onIn={goIn} />;
}

export default function JoinScreen() {
  const { invite } = useRoute().params;
  return invite ? <Invited key={invite} invite={invite} /> : <CodePage to="join" title="Join a game" />;
}
