import type { JSX } from "preact";
import type { MafiaParts } from "../../../games/mafia/parts.ts";
import { rolesIn } from "../../../games/mafia/rules.ts";
import { namesOf } from "../../../text/mafia/names.ts";
import { useLanguage } from "../../ui/language.ts";
import type { DeckProps } from "../index.ts";
import "../../art/roles/colours.css";
import "./Deck.css";

/** How many of each role would be dealt. It has no portraits, to keep the lobby light. */
export function Deck({ rules, deck }: DeckProps<MafiaParts>): JSX.Element {
  const names = namesOf(useLanguage(), rules);
  return (
    <ul class="mafia-deck">
      {rolesIn(deck).map((role) => (
        <li key={role} data-role={role}>
          <b>{deck[role]}</b> {names[role].after(deck[role] ?? 0)}
        </li>
      ))}
    </ul>
  );
}
