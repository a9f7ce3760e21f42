import type { JSX } from "preact";
import type { MafiaParts } from "../../../games/mafia/parts.ts";
import { rolesIn, rolesUnder } from "../../../games/mafia/rules.ts";
import { briefingOf } from "../../../text/mafia/briefing.ts";
import { guideTo } from "../../../text/mafia/cards.ts";
import { namesOf } from "../../../text/mafia/names.ts";
import { mafiaGuideText } from "../../../text/messages/mafia-guide.ts";
import { Moment, type MomentKind } from "../../art/Moment.tsx";
import { RoleArt } from "../../art/RoleArt.tsx";
import { useLanguage } from "../../ui/language.ts";
import type { DeckProps, GuideProps } from "../index.ts";
import "./Guide.css";

type Props = GuideProps<MafiaParts> & Partial<Pick<DeckProps, "deck">>;

/** Tonight's game in a minute: who is in the deck, how a day goes and how it ends. */
export function Guide({ rules, deck }: Props): JSX.Element {
  const language = useLanguage();
  const text = mafiaGuideText[language];
  const names = namesOf(language, rules);
  const lines = briefingOf(language, rules, deck ? rolesIn(deck) : rolesUnder(rules));
  const roles = deck ? rolesIn(deck) : rolesUnder(rules);
  const day = point("ballot", lines.day);
  const night = point("eyes-closed", lines.night);
  return (
    <div class="mafia-guide">
      <p class="mafia-premise">{lines.premise}</p>
      <section class="panel">
        <h2>{text.deck}</h2>
        {roles.map((role) => (
          <p key={role}>
            <RoleArt theme={rules.theme} role={role} />
            <span>
              <b>{deck ? names[role].count(deck[role] ?? 0) : names[role].title}</b>
              {guideTo(language, rules, role).does}
            </span>
          </p>
        ))}
      </section>
      <section class="panel">
        <h2>{text.turns[rules.start]}</h2>
        {rules.start === "day" ? [day, night] : [night, day]}
        {point("ghost", lines.manners)}
      </section>
      <section class="panel">
        <h2>{text.end}</h2>
        {point("town-wins", lines.townWins)}
        {point(rules.ending === "showdown" ? "handshake" : "mafia-wins", lines.otherwise)}
        {rules.theme === "midnight-crew" && <small class="muted">{text.homestuck}</small>}
      </section>
    </div>
  );
}

function point(picture: MomentKind, words: string): JSX.Element {
  return (
    <p key={picture}>
      <Moment kind={picture} />
      <span>{words}</span>
    </p>
  );
}
