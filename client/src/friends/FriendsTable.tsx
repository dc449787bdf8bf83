import { useState } from "preact/hooks";
import { say } from "../app/messages.ts";
import { type LiveProps, LiveTable } from "../table/LiveTable.tsx";
import { Button } from "../ui/Button.tsx";
import { ProblemPage } from "../ui/Status.tsx";
import { AskForSeat } from "./AskForSeat.tsx";
import { ChargeOffer, useCharge } from "./charge.tsx";
import { useDeadline } from "./Countdown.tsx";
import { GameMenu } from "./GameMenu.tsx";
import { Lobby } from "./Lobby.tsx";
import { Notice, useSetback } from "./Notice.tsx";
import { AllReactions, QuickReactions } from "./reactions.tsx";
import { ReviewAtTable } from "./ReviewAtTable.tsx";
import { SeatMarks } from "./SeatMarks.tsx";
import { FriendsSummary } from "./summaries.tsx";
import { useNews } from "./useNews.ts";

/** A friends' table, from its lobby to its rematches. */
export function FriendsTable({ live, view: given }: LiveProps) {
  const [view, takeCharge] = useCharge(given);
  const { send } = live;
  const spoken = useNews(view);
  const deadline = useDeadline(view);
  const setback = useSetback(view);
  const [asking, setAsking] = useState(false);
  const stopAsking = () => setAsking(false);
  const notice = <Notice view={view} send={send} setback={setback} onAsk={() => setAsking(true)} />;
  return (
    <ChargeOffer.Provider value={takeCharge}>
      {view.phase === "lobby" ? <Lobby view={view} send={send} notice={notice} /> : (
        <LiveTable
          live={live}
          view={view}
          note={
            <>
              {notice}
              <QuickReactions view={view} send={send} />
            </>
          }
          actions={<AllReactions view={view} send={send} />}
          seatExtra={(seat) => <SeatMarks seat={seat} spoken={spoken} deadline={deadline} />}
          summary={<FriendsSummary send={send} deadline={deadline} notice={notice} />}
          menu={<GameMenu view={view} send={send} />}
        />
      )}
      <ReviewAtTable view={view} deadline={deadline} />
      {asking && <AskForSeat view={view} onAsked={stopAsking} onClose={stopAsking} />}
    </ChargeOffer.Provider>
  );
}

/** For someone whose table was taken from under them. */
export function SeatLost() {
  return (
    <ProblemPage
      title={say("No longer at this table")}
      message={say(
        "You have been removed, your seat has been handed to someone else, or the table has closed.",
      )}
    >
      <Button kind="main" href="/join">{say("Join with a code")}</Button>
    </ProblemPage>
  );
}
