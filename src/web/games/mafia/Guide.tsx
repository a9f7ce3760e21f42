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

interface Props extends GuideProps<MafiaParts> {
  /** How often a television has turned the page. Any other screen shows it all, and scrolls. */
  readonly turns?: number;
}

/** A television has space for this many roles beside the simplest rules, or on a page of their own. */
const ROLES_IN_A_COLUMN = 4;
const ROLES_ON_A_PAGE = 9;

/** Tonight's game in a minute: who is in the deck, how a day goes and how it ends. */
export function Guide({ rules, players, turns = 0 }: Props): JSX.Element {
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
  const isPaged = roles.length > ROLES_IN_A_COLUMN || Boolean(lines.election || lines.confession);
  const deckPages = Math.ceil(roles.length / ROLES_ON_A_PAGE);
  const page = turns % (deckPages + 1);
  const pageOf = (index: number): number => Math.floor((index * deckPages) / roles.length);
  return (
    <div
      class="mafia-guide"
      data-page={isPaged ? (page < deckPages ? "deck" : "rules") : undefined}
    >
      <p class="mafia-premise">{lines.premise}</p>
      <section class="panel mafia-guide-deck">
        <h2>{text.deck}</h2>
        {roles.map((role, index) => (
          <p key={role} data-away={pageOf(index) !== page || undefined}>
            <RoleArt theme={theme} role={role} />
            <span>
              <b>{deck ? names[role].count(deck[role] ?? 0) : names[role].title}</b>
              {guideTo(language, rules, role).does}
            </span>
          </p>
        ))}
      </section>
      <section class="panel mafia-guide-turns">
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
      <small class="mafia-guide-page muted" aria-hidden="true">
        {page + 1}/{deckPages + 1}
      </small>
    </div>
  );
}
