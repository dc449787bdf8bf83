import { useRoute } from "preact-iso";
import { useEffect, useState } from "preact/hooks";
import { answer, api, Refusal } from "../api/client.ts";
import type { RoomPreview, TableView } from "../api/types.ts";
import { type Answer, useAnswer } from "../api/useAnswer.ts";
import { useRefresh } from "../api/useRefresh.ts";
import { useNavigate } from "../app/history.ts";
import { say, sayCount } from "../app/messages.ts";
import { roomPath } from "../app/paths.ts";
import { isolated, listed } from "../app/words.ts";
import { Button } from "../ui/Button.tsx";
import { LanguageChoice } from "../ui/LanguageChoice.tsx";
import { NameField, requireName, useName } from "../ui/NameField.tsx";
import { Page } from "../ui/Page.tsx";
import { useSubmit } from "../ui/useSubmit.ts";
import { Welcome } from "../ui/Welcome.tsx";
import { AskForSeat, askForSeat } from "./AskForSeat.tsx";
import { CodePage, Finding } from "./CodePage.tsx";
import { sameName } from "./seats.ts";

const KNOCK_SECONDS = 3;

const watch = (invite: string) => answer(api.POST("/api/watch", { body: { invite } }));

/** Asks for the seat of someone who is away, under their name. */
async function reclaim(invite: string, name: string): Promise<TableView> {
  const view = await watch(invite) as TableView;
  return askForSeat(view, view.seats.findIndex(({ sitter }) => sitter === name), name);
}

interface Props {
  room: RoomPreview;
  knock: Answer<RoomPreview>;
  onIn: (table: { id: string }) => void;
}

function TakeASeat({ room: { invite, away }, knock, onIn }: Props) {
  const [name, setName] = useName();
  const namesake = away.find((absent) => sameName(name, absent));
  const [submit, error] = useSubmit(async () => {
    const joining = answer(api.POST("/api/join", { body: { invite, name: requireName(name) } }));
    // The last seat may have gone, or the game begun, while the name was being typed.
    joining.catch((failure) => failure instanceof Refusal && knock.reload());
    onIn(await joining);
  });
  return (
    <form class="stack" onSubmit={submit}>
      <NameField value={name} error={error} onInput={setName} />
      <Button submit kind="main">{say("Take a seat")}</Button>
      {namesake && (
        <>
          <p class="muted">
            {say("{name} has a seat already, but is away. Is that you, on another phone?", {
              name: isolated(namesake),
            })}
          </p>
          <Button onClick={() => reclaim(invite, namesake).then(onIn)}>{say("Ask for my seat back")}</Button>
        </>
      )}
    </form>
  );
}

function advice({ names, phase, open_seats, away }: RoomPreview): string {
  if (phase === "lobby") {
    const name = isolated(names[0]);
    return say("{name} can add a seat or free one. As soon as there is room, you can take it here.", {
      name,
    });
  }
  if (away.length) {
    return say("If you have changed phones, say who you are and the table can let you back in.");
  }
  if (phase === "over" && open_seats) return say("You can ask for a seat in the next one.");
  return open_seats
    ? say(
      "You can take over from a computer. If you were playing on another phone, close the game there first.",
    )
    : say(
      "Every seat has its player, but you can watch. If you were playing on another phone, close the game there first.",
    );
}

function company({ names, phase }: RoomPreview): string {
  const all = { names: listed(names.map(isolated)) };
  return phase === "lobby" || phase === "over"
    ? sayCount("{names} is at the table.", "{names} are at the table.", names.length, all)
    : sayCount("{names} is playing.", "{names} are playing.", names.length, all);
}

function heading({ phase }: RoomPreview): string {
  if (phase === "lobby") return say("This table is full");
  return phase === "over" ? say("This game has finished") : say("This game has begun");
}

function NoSeatFree({ room, knock, onIn }: Props) {
  const { invite, phase, open_seats, away } = room;
  const begun = phase !== "lobby";
  const [asking, setAsking] = useState<TableView | null>(null);
  const ask = async () => setAsking(await watch(invite) as TableView);
  const mayAsk = open_seats + away.length > 0;
  useRefresh(knock, KNOCK_SECONDS);
  return (
    <section class="stack" aria-live="polite">
      <h2>{heading(room)}</h2>
      <p>{advice(room)}</p>
      {away.map((name) => (
        <Button
          key={name}
          kind={begun && away.length === 1 ? "main" : "plain"}
          onClick={() => reclaim(invite, name).then(onIn)}
        >
          {say("I’m {name}", { name: isolated(name) })}
        </Button>
      ))}
      {mayAsk && <Button kind={away.length ? "plain" : "main"} onClick={ask}>{say("Ask for a seat")}</Button>}
      <Button kind={begun && mayAsk ? "plain" : "main"} onClick={() => watch(invite).then(onIn)}>
        {say("Watch")}
      </Button>
      {asking && <AskForSeat view={asking} onAsked={onIn} onClose={() => setAsking(null)} />}
    </section>
  );
}

function Invitation({ room, knock, onIn }: Props) {
  const { invite, names, phase, open_seats } = room;
  const seatFree = phase === "lobby" && open_seats > 0;
  const Way = seatFree ? TakeASeat : NoSeatFree;
  const welcome = (
    <Welcome>
      <p>
        {company(room)}{" "}
        {seatFree && sayCount("There is {count} seat free.", "There are {count} seats free.", open_seats)}
      </p>
    </Welcome>
  );
  return (
    <Page title={say("{name}’s table", { name: isolated(names[0]) })} hero={welcome}>
      <LanguageChoice />
      <Way room={room} knock={knock} onIn={onIn} />
      {seatFree && (
        <Button kind="quiet" href={`/watch/${invite}`}>{say("Just watch, as the big screen")}</Button>
      )}
    </Page>
  );
}

function ToPad({ invite, onIn }: { invite: string } & Pick<Props, "onIn">) {
  const watching = useAnswer(() => api.POST("/api/watch", { body: { invite } }));
  useEffect(() => {
    if (watching.data) onIn(watching.data);
  }, [watching.data]);
  return <Finding to="join" {...watching} />;
}

function Invited({ invite }: { invite: string }) {
  const navigate = useNavigate();
  const knock = useAnswer(() => api.POST("/api/knock", { body: { invite } }));
  const { data: room } = knock;
  const goIn = ({ id }: { id: string }) => navigate(roomPath(room!.form, id), true);

  useEffect(() => {
    if (room?.seated_at) goIn({ id: room.seated_at });
  }, [room]);

  if (room?.form === "pad" && !room.seated_at) return <ToPad invite={room.invite} onIn={goIn} />;
  if (knock.failure instanceof Refusal || room?.form !== "table" || room.seated_at) {
    return <Finding to="join" {...knock} />;
  }
  return <Invitation room={room} knock={knock} onIn={goIn} />;
}

export default function JoinScreen() {
  const { invite } = useRoute().params;
  return invite ? <Invited key={invite} invite={invite} /> : (
    <CodePage to="join" title={say("Join a game")}>
      <LanguageChoice />
    </CodePage>
  );
}
