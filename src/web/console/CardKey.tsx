import type { JSX } from "preact";
import { rolesIn } from "../../games/mafia/rules.ts";
import { consoleText } from "../../text/console/index.ts";
import { RoleArt } from "../art/RoleArt.tsx";
import type { ViewProps } from "../games/mafia/props.ts";
import { useWords } from "../games/mafia/words.ts";
import { useText } from "../look/language.ts";

/** Which playing card stands for which role, and how many there are. */
export function CardKey({ view }: ViewProps): JSX.Element {
  const { names } = useWords(view);
  const label = useText(consoleText).cards.meaning;
  return (
    <ul class="cue-cards" aria-label={label}>
      {rolesIn(view.deck).map((role) => (
        <li key={role}>
          <RoleArt theme={view.rules.theme} role={role} />
          <span>
            <b>
              {view.deck[role]} × {names[role].card}
            </b>{" "}
            <span class="muted">{names[role].title}</span>
          </span>
        </li>
      ))}
    </ul>
  );
}
