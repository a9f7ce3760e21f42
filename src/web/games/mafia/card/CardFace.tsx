import type { ComponentChildren, JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { usesLeft } from "../../../../games/mafia/night/picks.ts";
import { seatsWhere } from "../../../../games/mafia/reading.ts";
import { ROLES } from "../../../../games/mafia/roles/index.ts";
import { guideTo } from "../../../../text/mafia/cards.ts";
import { entryOf } from "../../../../text/message.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { RoleArt } from "../../../art/RoleArt.tsx";
import { PlayerToken } from "../../../ui/PlayerToken.tsx";
import { ownPlayer } from "../moves.ts";
import { plainToken } from "../parts/tokens.tsx";
import type { ViewProps } from "../props.ts";
import { deedsOf } from "../strip/deeds.ts";
import { dated, newsOf } from "../strip/news.ts";
import { partnersOf } from "../strip/partners.ts";
import { useWords } from "../words.ts";
import "./CardFace.css";

/**
 * A player's present role and all that goes with it. Draw it only inside a `HeldCard` or behind a
 * cover.
 */
export function CardFace({ view }: ViewProps): JSX.Element | null {
  const { language, names } = useWords(view);
  const text = mafiaNightText[language].card;
  const { you } = view;
  const me = ownPlayer(view);
  if (you === null || !me?.role) return null;
  const { role } = me;
  const { does, wins } = guideTo(language, view.rules, role, view.deck);
  const limited = ROLES[role].powers.filter(({ uses }) => uses !== undefined);
  const lovers = seatsWhere(view, ({ lover }) => lover === true).filter((seat) => seat !== you);
  const news = newsOf(language, view).filter(({ type }) => type !== "linked");
  const past = new Set([...deedsOf(language, view), ...news.map((item) => dated(language, item))]);
  // The pack know each other's roles, which is worth saying only where they differ.
  const roleOf = (seat: Seat): string | undefined => {
    const theirs = at(view.players, seat).role;
    return theirs && theirs !== role ? names[theirs].title : undefined;
  };
  return (
    <>
      <div class="card-portrait">
        <RoleArt theme={view.rules.theme} role={role} />
      </div>
      <h2 class="card-title">{names[role].title}</h2>
      <p>{does}</p>
      {limited.length > 0 && (
        <ul class="card-uses">
          {limited.map((power) => (
            <li key={power.act}>
              {text.usesLeft({
                power: entryOf(text.powers, power.act) ?? text.power,
                count: usesLeft(view, you, power),
              })}
            </li>
          ))}
        </ul>
      )}
      <People view={view} title={text.partners} seats={partnersOf(view)} noteOn={roleOf} />
      <People view={view} title={me.lover ? text.lover : text.lovers} seats={lovers} />
      <p class="card-note">
        <b class="eyebrow">{text.wins}</b> {wins} {me.lover && text.loversWin}
      </p>
      {past.size > 0 && (
        <p class="card-night">
          <b class="eyebrow">{text.past}</b>
          {[...past].map((line) => (
            <span key={line}> {line}</span>
          ))}
        </p>
      )}
    </>
  );
}

interface PeopleProps extends ViewProps {
  readonly title: string;
  readonly seats: readonly Seat[];
  readonly noteOn?: (seat: Seat) => ComponentChildren;
}

/** Some players under a heading, or nothing if there are none. */
export function People({ view, title, seats, noteOn }: PeopleProps): JSX.Element | null {
  if (seats.length === 0) return null;
  return (
    <ul class="card-people" aria-label={title}>
      <li class="eyebrow" aria-hidden="true">
        {title}
      </li>
      {seats.map((seat) => (
        <li key={seat}>
          <PlayerToken
            {...plainToken(view, seat)}
            out={!at(view.players, seat).alive}
            note={noteOn?.(seat)}
            size="small"
          />
        </li>
      ))}
    </ul>
  );
}
