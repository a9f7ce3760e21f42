import type { JSX } from "preact";
import type { Connection } from "../../client/index.ts";
import { EXCLAMATIONS } from "../../rooms/room.ts";
import { chatText } from "../../text/messages/chat.ts";
import { attempt } from "../ui/attempt.ts";
import { Button } from "../ui/Button.tsx";
import { useText } from "../ui/language.ts";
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
