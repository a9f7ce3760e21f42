import type { JSX } from "preact";
import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import { awaitedOf } from "../../../../games/mafia/day/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf, shownRole } from "../../../../games/mafia/reading.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { isElection } from "../../../../games/mafia/state.ts";
import { castOf } from "../../../../text/mafia/cast.ts";
import { Icon, type IconName } from "../../../ui/Icon.tsx";
import { currentLanguage } from "../../../ui/language.ts";
import type { Token } from "../../../ui/PlayerToken.tsx";
import { isRunoff } from "../ballot.ts";
import { isSpeaking } from "../facts.ts";
import type { Words } from "../words.ts";

/** A player's name and emblem, and nothing that could differ from one phone to the next. */
export function plainToken(view: MafiaView, seat: Seat): Token {
  return { seat, name: castOf(currentLanguage(), view).who(seat) };
}

/** A player with the card that the room has seen, or else the one that they last claimed. */
export function knownToken(view: MafiaView, seat: Seat, words: Words): Token {
  const { text, names } = words;
  const player = at(view.players, seat);
  const role = shownRole(player);
  const claim = claimOf(view, seat);
  const note = role ? (
    <b class={`mafia-side-${player.side}`}>{names[role].title}</b>
  ) : (
    claim && text.talk.claims({ role: names[claim].title })
  );
  return {
    seat,
    name: words.who(seat),
    out: !player.alive,
    you: seat === view.you,
    note,
    mark: standingMark(view, seat, words),
  };
}

export function markOf(icon: IconName, label: string): JSX.Element {
  return (
    <span role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}

function standingMark(
  view: MafiaView,
  seat: Seat,
  { text, names }: Words,
): JSX.Element | undefined {
  const { alive, voteless } = at(view.players, seat);
  if (seat === view.captain) return markOf("rosette", names.captain);
  return alive && voteless ? markOf("barred", text.players.voteless) : undefined;
}

/** What stands under the name of the player whose turn it is. */
export function turnNote(view: MafiaView, { text }: Words): string {
  if (isSpeaking(view)) return text.floor.speaking;
  return view.phase === "last" ? text.floor.turn : text.floor.choosing;
}

function claimOf({ events }: MafiaView, seat: Seat): RoleId | undefined {
  return eventsOf(events, "claimed").findLast((made) => made.seat === seat)?.role;
}

/** A seat at the table has space for one word, so a claim is a role with a question mark. */
function briefToken(view: MafiaView, seat: Seat, words: Words): Token {
  const token = knownToken(view, seat, words);
  const claim = claimOf(view, seat);
  if (!claim || shownRole(at(view.players, seat))) return token;
  const note = (
    <>
      <span aria-hidden="true">
        {words.text.talk.claimsInBrief({ role: words.names[claim].title })}
      </span>
      <span class="sr-only">{token.note}</span>
    </>
  );
  return { ...token, note };
}

/** The same, with their public part in the present step. */
export function seatedToken(view: MafiaView, seat: Seat, words: Words): Token {
  const { alive, ready, voted, nominee, stands } = at(view.players, seat);
  const { players, nominate, election, floor } = words.text;
  const token = briefToken(view, seat, words);
  if (view.speaker === seat) return { ...token, lit: true, note: turnNote(view, words) };
  if (view.speakers?.[0] === seat) return { ...token, note: floor.next };
  if (!alive) return token;
  const ticked = (badgeLabel: string): Token => ({
    ...token,
    badge: <Icon name="check" />,
    badgeLabel,
  });
  if (ready) return ticked(players.ready);
  if (voted) return ticked(players.voted);
  const isCandidate = view.candidates.includes(seat);
  if (isCandidate && isElection(view.phase))
    return { ...token, lit: stands, note: election.running };
  if (stands === false) return ticked(election.notRunning);
  if (view.voters) {
    const [last, other] = awaitedOf(view);
    return { ...token, lit: last === seat && other === undefined };
  }
  if (isCandidate && !isRunoff(view)) {
    return { ...token, lit: view.phase === "nominate", note: nominate.standing };
  }
  return nominee === null ? { ...token, note: nominate.passed } : token;
}
