import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import { EXCLAMATIONS } from "../../rooms/room.ts";
import { chatText } from "../../text/app/chat/index.ts";
import { attempt } from "../look/attempt.ts";
import { Button } from "../look/Button.tsx";
import { useText } from "../look/language.ts";
import "./Chat.css";

/** A ghost's only way to reach the living. */
export function Exclamations({ connection }: { readonly connection: Connection }): JSX.Element {
  const text = useText(chatText);
  return (
    <section class="exclamations" aria-label={text.haunt}>
      <p class="eyebrow">{text.haunt}</p>
      {EXCLAMATIONS.map((each) => (
        <Button key={each} small onClick={() => attempt(() => connection.exclaim(each))}>
          {text.exclamations[each]}
        </Button>
      ))}
    </section>
  );
}
