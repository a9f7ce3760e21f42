import type { JSX } from "preact";
import { appText } from "../../text/messages/app.ts";
import { go, goHome, route } from "../session/route.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
import { CodeForm } from "./CodeForm.tsx";
import { JoinScreen } from "./JoinScreen.tsx";

/** A link or a code that leads to no room. */
export function NoSuchRoom(): JSX.Element {
  const text = useText(appText).join;
  return (
    <JoinScreen title={text.lost}>
      <p class="centred">{text.lostHint}</p>
      <CodeForm action={text.join} onCode={(code) => go(code, route.get().asScreen)} />
      <Button kind="quiet" small onClick={goHome}>
        {text.home}
      </Button>
    </JoinScreen>
  );
}
