import type { JSX } from "preact";
import { MOST_PLAYERS } from "../../engine/switches.ts";
import type { CountedRole } from "../../games/mafia/recount.ts";
import { ROLES } from "../../games/mafia/roles/index.ts";
import { CHOSEN_ROLES, type MafiaRules, PACK_ROLE, type Side } from "../../games/mafia/rules.ts";
import { capitalised } from "../../text/language.ts";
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
  const on = (side: Side): CountedRole[] =>
    CHOSEN_ROLES.filter((role) => ROLES[role].side === side);
  const groups = [
    { title: text.always, roles: [PACK_ROLE] as const },
    { title: text.withSide({ side: sides.town }), roles: on("town") },
    { title: text.withSide({ side: sides.mafia }), roles: on("mafia") },
    { title: text.alone, roles: on("alone") },
  ];
  return (
    <>
      <div class="deck-players">
        <Stepper
          label={text.players}
          value={players}
          least={rules.minPlayers}
          most={MOST_PLAYERS}
          onChange={onPlayers}
        />
      </div>
      {groups.map(({ title, roles }, place) => (
        <section key={place} class="stack">
          <h3 class="eyebrow">{capitalised(language, title)}</h3>
          <ul class="deck-cards">
            {roles.map((role) => (
              <RoleCard key={role} role={role} {...props} />
            ))}
            {place === 0 && <PlainCard rules={rules} players={players} />}
          </ul>
        </section>
      ))}
    </>
  );
}
