import type { ComponentChildren } from "preact";
import { say } from "../app/messages.ts";
import { Suit } from "../cards/Suit.tsx";
import { Button } from "./Button.tsx";
import { Page } from "./Page.tsx";
import "./Status.css";

export function Loading({ children = say("Loading…") }: { children?: ComponentChildren }) {
  return (
    <div class="loading" role="status">
      <span>
        <Suit suit="S" /> <Suit suit="H" /> <Suit suit="C" /> <Suit suit="D" />
      </span>
      {children}
    </div>
  );
}

interface ProblemProps {
  message: string;
  retry?: () => unknown;
}

/** What went wrong with part of a screen, and a way on. */
export function Problem({ message, retry }: ProblemProps) {
  return (
    <div class="panel stack" role="alert">
      <p>{message}</p>
      {retry && <Button kind="main" onClick={retry}>{say("Try again")}</Button>}
    </div>
  );
}

type Asked = { failure?: Error } & Pick<ProblemProps, "retry">;

/** Stands in for what was asked of the server, while it has not come. */
export function Unanswered({ failure, retry }: Asked) {
  return failure ? <Problem message={failure.message} retry={retry} /> : <Loading />;
}

export function ProblemPage(
  { title, children, ...problem }: { title: string; children?: ComponentChildren } & ProblemProps,
) {
  return (
    <Page title={title}>
      <Problem {...problem} />
      {children}
      <Button href="/">{say("Go to the home page")}</Button>
    </Page>
  );
}

/** `Unanswered`, for a whole screen. Its children are other ways on from a failure. */
export function UnansweredPage(
  { failure, ...page }: Asked & { title: string; children?: ComponentChildren },
) {
  return failure ? <ProblemPage {...page} message={failure.message} /> : <Loading />;
}

export function MissingPage() {
  return (
    <ProblemPage
      title={say("Nothing here")}
      message={say("There is no page at this address. The link may have been cut short.")}
    />
  );
}
