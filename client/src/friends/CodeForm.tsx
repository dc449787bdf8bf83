import { useState } from "preact/hooks";
import { answer, api } from "../api/client.ts";
import { useNavigate } from "../app/history.ts";
import { say } from "../app/messages.ts";
import { openPastedLink } from "../app/pastedLinks.ts";
import { Button } from "../ui/Button.tsx";
import { TextField } from "../ui/TextField.tsx";
import { useSubmit } from "../ui/useSubmit.ts";

interface Props {
  /** The screen that a good code leads to. */
  to: "join" | "watch";
  main?: boolean;
}

export function CodeForm({ to, main }: Props) {
  const navigate = useNavigate();
  const [code, setCode] = useState("");
  const [submit, error] = useSubmit(async () => {
    const otherPage = openPastedLink(code);
    if (otherPage) return navigate(otherPage);
    const { invite } = await answer(api.POST("/api/knock", { body: { code } }));
    navigate(`/${to}/${invite}`);
  });
  return (
    <form class="stack" onSubmit={submit}>
      <TextField
        label={say("Code or link")}
        detail={say("The four letters on your host’s screen")}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        value={code}
        error={error}
        onInput={setCode}
      />
      <Button submit kind={main ? "main" : "plain"}>
        {to === "join" ? say("Find the table") : say("Show the table")}
      </Button>
    </form>
  );
}
