// What the screen is for those whom a call has woken, and whose pick their taps make.

import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { onlyCardsOf } from "../../../../games/mafia/deck.ts";
import { usablePowers } from "../../../../games/mafia/night/picks.ts";
import { situationOf } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { holdersOf, livingOf, packOf } from "../../../../games/mafia/reading.ts";
import { PACK_ROLE, type RoleId } from "../../../../games/mafia/rules.ts";
import type { Language } from "../../../../text/language.ts";
import { pickText } from "../../../../text/mafia/acts.ts";
import { castOf } from "../../../../text/mafia/cast.ts";
import { mafiaNightText } from "../../../../text/messages/mafia-night.ts";
import { isDone, ownPick } from "../strip/answer.ts";
import { newsOf } from "../strip/news.ts";
import { promptOf } from "../strip/prompt.ts";
import type { Key } from "../strip/taps.ts";
import { isSettled, type Night, ownView, type Tapped, tapBy, tappingOf } from "./picks.ts";

/**
 * A view whose deck has only this role. Closed eyes count no taps, so its holder gets the controls
 * of their own power, and need not tap twice because another role must.
 */
export function aloneWith(view: MafiaView, role: RoleId): MafiaView {
  return { ...view, deck: onlyCardsOf(view.deck, role) };
}

/** The living who hold a role, or who did until it changed. */
export function readersOf(secrets: MafiaView, role: RoleId): Seat[] {
  const hadIt = (seat: Seat): boolean =>
    secrets.changes.some((change) => change.seat === seat && change.from === role);
  return livingOf(secrets).filter((seat) => at(secrets.players, seat).role === role || hadIt(seat));
}

/** Those who have a pick of their own to make or to read. The first of the pack picks for it all. */
export function actorsOf({ secrets, viewOf }: Night, role: RoleId): Seat[] {
  const holders = role === PACK_ROLE ? packOf(secrets).slice(0, 1) : holdersOf(secrets, role);
  const night = situationOf(secrets);
  return holders.filter((seat) => usablePowers(night, seat).length > 0 || isSettled(viewOf(seat)));
}

/** Holders of one role tap in turn. When all have picked, the last may change their mind. */
export function tapperOf(night: Night, role: RoleId): Seat | undefined {
  const able = actorsOf(night, role).filter((seat) => !isSettled(night.viewOf(seat)));
  return able.find((seat) => !isDone(ownView(night, seat))) ?? able.at(-1);
}

export function tapInCall(night: Night, role: RoleId, key: Key): Tapped {
  const seat = tapperOf(night, role);
  if (seat === undefined) return { notes: {} };
  const view = aloneWith(night.viewOf(seat), role);
  const partners = role === PACK_ROLE ? packOf(night.secrets).slice(1) : [];
  const tapped = tapBy(night, { seat, view, partners }, key);
  const after = { ...night, notes: { ...night.notes, ...tapped.notes } };
  const { first } = tappingOf(after, seat);
  if (first === undefined) return tapped;
  // The count may run out between two taps. A witch who has only said "save" has still said it.
  const confirmed = tapBy(after, { seat, view, partners }, first);
  return { ...tapped, notes: { ...confirmed.notes, ...tapped.notes } };
}

/** The pack must have a victim, so they are called until they choose one. */
export function isAwaited(night: Night, role: RoleId): boolean {
  return role === PACK_ROLE && actorsOf(night, role).some((seat) => !isDone(ownView(night, seat)));
}

/** C11: who has joined the pack since about the time that it last woke. */
function newcomers(secrets: MafiaView): Seat[] {
  return packOf(secrets).filter((seat) =>
    secrets.changes.some((change) => change.seat === seat && change.round >= secrets.round - 1),
  );
}

/** What one of the awake is asked, has picked or has learnt. */
export function actorLines(language: Language, night: Night, role: RoleId, seat: Seat): string[] {
  const { tonight: text, news } = mafiaNightText[language];
  const view = aloneWith(ownView(night, seat), role);
  const cast = castOf(language, view);
  // The answer to a final pick is the last thing that its maker was told.
  if (isSettled(view)) return [at(newsOf(language, view), 0).line];
  const { victim } = view;
  const pick = ownPick(view);
  const { first } = tappingOf(night, seat);
  return [
    ...(role === PACK_ROLE ? newcomers(night.secrets) : []).map((newcomer) =>
      news.recruited({ name: cast.who(newcomer) }),
    ),
    ...(victim === undefined
      ? []
      : [victim === null ? text.noVictim : text.victim({ name: cast.who(victim) })]),
    ...(pick && first === undefined
      ? [pickText(language, cast, pick)]
      : promptOf(language, view, first)),
  ];
}
