import type { JSX } from "preact";
import { rolesIn } from "../../../../games/mafia/rules.ts";
import { mafiaConsoleText } from "../../../../text/messages/mafia-console.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { useText } from "../../../ui/language.ts";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";

/** Which playing card stands for which role, and how many there are. */
export function CardKey({ view }: ViewProps): JSX.Element {
  const { names } = useWords(view);
  const label = useText(mafiaConsoleText).cards.meaning;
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
