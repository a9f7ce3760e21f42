import type { JSX } from "preact";
import { doorText } from "../../text/app/door/index.ts";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import { go, goHome, route } from "../route.ts";
import { CodeForm } from "./CodeForm.tsx";
import { Porch } from "./Porch.tsx";

/** A link or a code that leads to no room. */
export function Lost(): JSX.Element {
  const text = useText(doorText);
  return (
    <Porch title={text.lost}>
      <p class="centred">{text.lostHint}</p>
      <CodeForm action={text.join} onCode={(code) => go(code, route.get().asScreen)} />
      <Button kind="quiet" small onClick={goHome}>
        {text.home}
      </Button>
    </Porch>
  );
}
