import type { JSX } from "preact";
import { rolesIn } from "../../../../games/mafia/rules.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import type { ViewProps } from "../props.ts";
import { useWords } from "../words.ts";

const MOST_UNCROWDED = 12;

/** The cards that were dealt, with their portraits. */
export function Cards({ view }: ViewProps): JSX.Element {
  const { text, names } = useWords(view);
  const roles = rolesIn(view.deck);
  return (
    <ul
      class={`mafia-cards ${roles.length > MOST_UNCROWDED ? "many" : ""}`}
      aria-label={text.deck.title}
    >
      {roles.map((role) => (
        <li key={role}>
          <RoleArt theme={view.rules.theme} role={role} />
          <span>{names[role].count(view.deck[role] ?? 0)}</span>
        </li>
      ))}
    </ul>
  );
}
