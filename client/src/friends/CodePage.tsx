import clsx from "clsx";
import type { ComponentChildren } from "preact";
import { Refusal } from "../api/client.ts";
import type { Answer } from "../api/useAnswer.ts";
import { say } from "../app/messages.ts";
import { Page } from "../ui/Page.tsx";
import { Loading, ProblemPage } from "../ui/Status.tsx";
import { CodeForm } from "./CodeForm.tsx";
import "./CodePage.css";

type Way = "join" | "watch";

export function CodePage({ to, title, children }: { to: Way; title: string; children?: ComponentChildren }) {
  return (
    <Page title={title} back="/together">
      {children}
      <div class={clsx(to === "watch" && "tv-form")}>
        <CodeForm to={to} main />
      </div>
    </Page>
  );
}

/** What shows until a link has been followed to its table. */
export function Finding({ to, failure, reload }: { to: Way } & Pick<Answer<unknown>, "failure" | "reload">) {
  if (!failure) return <Loading>{say("Finding the table…")}</Loading>;
  if (!(failure instanceof Refusal)) {
    return <ProblemPage title={say("One moment")} message={failure.message} retry={reload} />;
  }
  return (
    <CodePage
      to={to}
      title={failure.reason === "removed" ? say("No longer at this table") : say("No table here")}
    >
      <p role="alert">{failure.message}</p>
    </CodePage>
  );
}
