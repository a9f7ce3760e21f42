import type { JSX } from "preact";
import type { MafiaParts } from "../../../games/mafia/parts.ts";
import { rolesIn, rolesUnder } from "../../../games/mafia/rules.ts";
import { briefingOf, playableDeck } from "../../../text/mafia/briefing.ts";
import { guideTo } from "../../../text/mafia/cards.ts";
import { namesOf } from "../../../text/mafia/names.ts";
import { mafiaGuideText } from "../../../text/messages/mafia-guide.ts";
import { Moment, type MomentKind } from "../../art/Moment.tsx";
import { usePortraits } from "../../art/portraits.ts";
import { RoleArt } from "../../art/RoleArt.tsx";
import { useLanguage } from "../../ui/language.ts";
import type { GuideProps } from "../index.ts";
import "./Guide.css";

/** With more roles than this, a television gives them a row of their own. */
const MOST_IN_A_COLUMN = 4;

/** Tonight's game in a minute: who is in the deck, how a day goes and how it ends. */
export function Guide({ rules, players }: GuideProps<MafiaParts>): JSX.Element {
  const language = useLanguage();
  const text = mafiaGuideText[language];
  const { theme } = rules;
  const names = namesOf(language, rules);
  const deck = playableDeck(rules, players);
  const roles = deck ? rolesIn(deck) : rolesUnder(rules);
  const lines = briefingOf(language, rules, roles);
  usePortraits(theme, Object.fromEntries(roles.map((role) => [role, 1])));
  const point = (picture: MomentKind, words: string | false): JSX.Element | false =>
    words !== false && (
      <p key={picture}>
        <Moment kind={picture} theme={theme} />
        <span>{words}</span>
      </p>
    );
  const day = [
    point("election", lines.election),
    point("ballot", lines.day),
    point("confession", lines.confession),
  ];
  const night = point("eyes-closed", lines.night);
  return (
    <div class="mafia-guide" data-crowded={roles.length > MOST_IN_A_COLUMN || undefined}>
      <p class="mafia-premise">{lines.premise}</p>
      <section class="panel">
        <h2>{text.deck}</h2>
        {roles.map((role) => (
          <p key={role}>
            <RoleArt theme={theme} role={role} />
            <span>
              <b>{deck ? names[role].count(deck[role] ?? 0) : names[role].title}</b>
              {guideTo(language, rules, role).does}
            </span>
          </p>
        ))}
      </section>
      <section class="panel">
        <h2>{text.turns[rules.start]}</h2>
        {rules.start === "day" ? [...day, night] : [night, ...day]}
        {point("ghost", lines.manners)}
      </section>
      <section class="panel">
        <h2>{text.end}</h2>
        {point("town-wins", lines.townWins)}
        {point(rules.ending === "showdown" ? "handshake" : "mafia-wins", lines.otherwise)}
        {lines.twists.map((twist) => (
          <p key={twist.role}>
            <RoleArt theme={theme} role={twist.role} />
            <span>{twist.text}</span>
          </p>
        ))}
        {theme === "midnight-crew" && <small class="muted">{text.homestuck}</small>}
      </section>
    </div>
  );
}
