import type { JSX } from "preact";
import { rolesIn } from "../../../../games/mafia/rules.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";

/** The cards that were dealt, with their portraits. */
export function Cards({ view }: ViewProps): JSX.Element {
  const { text, names } = useWords(view);
  return (
    <ul class="mafia-cards" aria-label={text.deck.title}>
      {rolesIn(view.deck).map((role) => (
        <li key={role}>
          <RoleArt theme={view.rules.theme} role={role} />
          <span>{names[role].count(view.deck[role] ?? 0)}</span>
        </li>
      ))}
    </ul>
  );
}
