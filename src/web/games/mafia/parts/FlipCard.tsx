import type { JSX } from "preact";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import type { MafiaRules, RoleId } from "../../../../games/mafia/rules.ts";
import { namesOf } from "../../../../text/mafia/names.ts";
import { CardBack } from "../../../art/CardBack.tsx";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { useLanguage } from "../../../ui/language.ts";
import "./FlipCard.css";

const LONG_TITLE = 14;

interface FlipCardProps {
  readonly rules: MafiaRules;
  /** Face down until this is given, and then it turns over. */
  readonly role?: RoleId | undefined;
}

/** A card for the whole room to see. The CSS variable `--card` is its width. */
export function FlipCard({ rules, role }: FlipCardProps): JSX.Element {
  const names = namesOf(useLanguage(), rules);
  return (
    <div class={`flip-card ${role ? "turned" : ""}`}>
      <div class="flip-card-inner">
        <CardBack class="flip-card-back" />
        {role && (
          <div class={`flip-card-face ${ROLES[role].side === "mafia" ? "guilty" : ""}`}>
            <RoleArt theme={rules.theme} role={role} />
            <b class={names[role].title.length > LONG_TITLE ? "long" : undefined}>
              {names[role].title}
            </b>
          </div>
        )}
      </div>
    </div>
  );
}
