import type { JSX } from "preact";
import type { MafiaParts } from "../../../games/mafia/parts.ts";
import { ROLES } from "../../../games/mafia/roles/index.ts";
import { rolesIn, SIDES } from "../../../games/mafia/rules.ts";
import { namesOf } from "../../../text/mafia/names.ts";
import { useLanguage } from "../../ui/language.ts";
import { lazy } from "../../ui/lazy.tsx";
import { useIsWide } from "../../ui/useIsWide.ts";
import type { DeckProps } from "../index.ts";
import "./Deck.css";

const DeckPortrait = lazy(async () => (await import("./DeckPortrait.tsx")).DeckPortrait);

/** With more roles than this, the deck is set smaller so that it stays a strip. */
const MOST_AT_FULL_SIZE = 5;
/** With more than this, even a wide screen has no space for portraits. */
const MOST_PORTRAITS = 12;

/** How many of each role would be dealt. A phone gets no portraits, to keep a guest's lobby light. */
export function Deck({ rules, deck }: DeckProps<MafiaParts>): JSX.Element {
  const names = namesOf(useLanguage(), rules);
  const dealt = rolesIn(deck);
  const hasPortraits = useIsWide() && dealt.length <= MOST_PORTRAITS;
  // The mafia's side leads, as the plain mafia does in a deck of four roles.
  const sides = [...new Set(["mafia", ...SIDES])];
  const roles = sides.flatMap((side) => dealt.filter((role) => ROLES[role].side === side));
  return (
    <ul class={`mafia-deck ${roles.length > MOST_AT_FULL_SIZE ? "many" : ""}`}>
      {roles.map((role) => (
        <li key={role} data-role={role} data-side={ROLES[role].side}>
          {hasPortraits && <DeckPortrait theme={rules.theme} deck={deck} role={role} />}
          <b>{deck[role]}</b> {names[role].after(deck[role] ?? 0)}
        </li>
      ))}
    </ul>
  );
}
