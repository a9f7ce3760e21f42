import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import type { RoleId } from "../../../../games/mafia/rules.ts";
import { Icon } from "../../../ui/Icon.tsx";
import type { Token } from "../../../ui/PlayerToken.tsx";
import { awaitedOf, eventsOf, shownRole } from "../facts.ts";
import type { Words } from "../words.ts";

/** A player's name and emblem, and nothing that could differ from one phone to the next. */
export function plainToken(view: MafiaView, seat: Seat): Token {
  return { seat, name: at(view.players, seat).name };
}

/** A player with the card that the room has seen, or else the one that they last claimed. */
export function knownToken(view: MafiaView, seat: Seat, { text, names }: Words): Token {
  const player = at(view.players, seat);
  const role = shownRole(player);
  const claim = claimOf(view, seat);
  const note = role ? (
    <b class={`mafia-side-${player.side}`}>{names[role].title}</b>
  ) : (
    claim && text.talk.claims({ role: names[claim].title })
  );
  return { seat, name: player.name, out: !player.alive, you: seat === view.you, note };
}

function claimOf({ events }: MafiaView, seat: Seat): RoleId | undefined {
  return eventsOf(events, "claimed").findLast((made) => made.seat === seat)?.role;
}

/** A seat at the table has room for one word, so a claim is a role with a question mark. */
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
  const { alive, ready, voted, nominee } = at(view.players, seat);
  const { players, nominate, defence } = words.text;
  const token = briefToken(view, seat, words);
  if (!alive) return token;
  const ticked = (badgeLabel: string): Token => ({
    ...token,
    badge: <Icon name="check" />,
    badgeLabel,
  });
  if (ready) return ticked(players.ready);
  if (voted) return ticked(players.voted);
  if (view.phase === "vote") return { ...token, lit: awaitedOf(view).length === 1 };
  if (view.speaker === seat) return { ...token, lit: true, note: defence.speaking };
  if (view.candidates.includes(seat)) {
    return { ...token, lit: view.phase === "nominate", note: nominate.standing };
  }
  return nominee === null ? { ...token, note: nominate.passed } : token;
}
