import type { JSX } from "preact";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import { ROLES } from "../../games/mafia/roles/index.ts";
import {
  CHOSEN_ROLES,
  type MafiaRules,
  PACK_ROLE,
  rolesUnder,
  SIDES,
} from "../../games/mafia/rules.ts";
import { namesOf } from "../../text/mafia/names.ts";
import { rulesText } from "../../text/messages/rules.ts";
import { useLanguage, useText } from "../ui/language.ts";
import "../art/roles/colours.css";
import "./DeckBuilder.css";
import { PlainCard, RoleCard } from "./RoleCard.tsx";
import { Stepper } from "./Stepper.tsx";

interface DeckBuilderProps {
  readonly rules: MafiaRules;
  /** The rules before this edit, whose counts by table size come back when a tap is taken back. */
  readonly before: MafiaRules;
  readonly players: number;
  readonly onPlayers: (players: number) => void;
  readonly onChange: (rules: MafiaRules) => void;
}

/** Every role as a card to tick, with its count for one head count. */
export function DeckBuilder({ onPlayers, ...props }: DeckBuilderProps): JSX.Element {
  const { rules, players } = props;
  const language = useLanguage();
  const { deck: text } = useText(rulesText);
  const { sides } = namesOf(language, rules);
  // The roles that the host began with come first, and stay there: no card moves under a finger.
  const begunWith = rolesUnder(props.before);
  const roles = [
    ...new Set([...CHOSEN_ROLES.filter((role) => begunWith.includes(role)), ...CHOSEN_ROLES]),
  ];
  return (
    <>
      <ul class="deck-cards">
        <li class="deck-players">
          <Stepper
            label={text.players}
            value={players}
            least={rules.minPlayers}
            most={MOST_PLAYERS}
            onChange={onPlayers}
          />
        </li>
        <RoleCard role={PACK_ROLE} {...props} />
        <PlainCard rules={rules} players={players} />
      </ul>
      {SIDES.map((side) => (
        <section key={side} class="stack">
          <h3 class="eyebrow">
            {side === "alone" ? text.alone : text.withSide({ side: sides[side] })}
          </h3>
          <ul class="deck-cards">
            {roles
              .filter((role) => ROLES[role].side === side)
              .map((role) => (
                <RoleCard key={role} role={role} {...props} />
              ))}
          </ul>
        </section>
      ))}
    </>
  );
}
