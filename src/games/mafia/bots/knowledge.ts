// What a bot starts from before it weighs the table's talk and votes: what is certain, and what
// its own power has made more likely or less.
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { packSize } from "../deck.ts";
import type { MafiaView } from "../parts.ts";
import { inPack, ROLES } from "../roles/index.ts";
import { type RoleId, rolesIn } from "../rules.ts";
import { type History, posingAs, reportersOf } from "./history.ts";
import { hasOtherKillers, isOutsider, isTownPower, mayTurn } from "./traits.ts";

export interface Knowledge {
  /** By seat: whether they are of the pack, and their role. Undefined where it is not certain. */
  readonly pack: (boolean | undefined)[];
  readonly roles: (RoleId | undefined)[];
  /** By seat: how much likelier what it has learnt is if they are of the pack. */
  readonly odds: number[];
  /** By seat: the same for any other role, a function for each clue. */
  readonly tells: readonly ((role: RoleId) => number)[][];
  /** The dead included. A guess, where players may have joined it. */
  readonly packSize: number;
  /** The share of the pack whom a detective takes for town, and of the rest who seem mafia. */
  readonly disguises: { readonly hidden: number; readonly framed: number };
  /** The share of those outside the pack who are not of the town either, and are not yet known. */
  readonly outsiders: number;
  /** How many players have held a role. */
  cards(role: RoleId): number;
}

/** The chance that a role which can swell the pack does so in any one night. */
const TURNING = 0.15;
const MOST_TURNING = 0.6;
/** How much likelier to be alone is someone who has been reported to be. */
const REPORTED_ALONE = 20;

/** What a liar would know if they were what they pretend to be: the view that their lies must fit. */
export function feignedKnowledge(view: MafiaView, history: History, you: Seat): Knowledge {
  const knowledge = knowledgeFrom(view, history, () => false);
  const { pack, roles, tells, cards } = knowledge;
  // With all the town accounted for, there is no innocent left to pretend to be.
  const town = pack.filter((isOfPack) => isOfPack === false).length;
  if (roles[you] || town + knowledge.packSize >= pack.length) return knowledge;
  pack[you] = false;
  at(tells, you).push((role) => Number(!isOutsider(role)));
  const { pose } = at(history.stories, you);
  const isFree = (role: RoleId): boolean =>
    roles.filter((known) => known === role).length < cards(role);
  if (pose !== null && isTownPower(pose) && isFree(pose)) roles[you] = pose;
  return knowledge;
}

/** How much likelier what is known of a seat is if they hold this role. */
export function fitOf({ tells }: Knowledge, seat: Seat, role: RoleId): number {
  return at(tells, seat).reduce((fit, odds) => fit * odds(role), 1);
}

/** How many of the pack the table has yet to see, as if none had died unseen or joined it. */
export function packLeft({ deck, players }: MafiaView): number {
  return packSize(deck) - players.filter(({ shown, role }) => shown && inPack(role)).length;
}

/** The public facts, and the cards of the seats that it trusts its own view about. */
export function knowledgeFrom(
  view: MafiaView,
  history: History,
  trusts: (seat: Seat) => boolean,
): Knowledge {
  const { deck, players, rules } = view;
  const cast = rolesIn(deck);
  const roles = players.map(({ role, shown }, seat) => (shown || trusts(seat) ? role : undefined));
  const pack = roles.map((role) => (role === undefined ? undefined : inPack(role)));
  // M3: only where the pack alone kill, and never their own, is a night's victim surely not of it.
  if (rules.prey === "town" && !hasOtherKillers(deck)) {
    for (const { seat, by } of history.deaths) if (by === "killed") pack[seat] ??= false;
  }
  for (const { target, won } of history.duels) pack[target] ??= won;

  const unknown = (isOfKind: (role: RoleId) => boolean): number =>
    cast.filter(isOfKind).reduce((sum, role) => {
      const known = roles.filter((each) => each === role).length;
      return sum + Math.max(0, (deck[role] ?? 0) - known);
    }, 0);
  const seemsOtherwise = (role: RoleId): boolean =>
    inPack(ROLES[role].seems ?? role) !== inPack(role);
  const turned = cast.filter(mayTurn).length * Math.min(MOST_TURNING, TURNING * history.nights);
  const caught = pack.filter(Boolean).length;
  // A game that goes on has one of the pack left, so any that the deal cannot account for has joined.
  const least = turned > 0 && !history.living.some((seat) => pack[seat]) ? caught + 1 : caught;
  const size = Math.max(packSize(deck) + Math.round(turned), least);
  const others = players.length - size;
  const disguised = unknown((role) => inPack(role) && seemsOtherwise(role));
  return {
    pack,
    roles,
    odds: players.map(() => 1),
    tells: players.map((_, seat) =>
      history.living.includes(seat) && reportersOf(history, seat, "alone").length > 0
        ? [(role) => (isOutsider(role) ? REPORTED_ALONE : 1)]
        : [],
    ),
    packSize: size,
    disguises: {
      hidden: Math.min(1, (disguised + turned / 2) / Math.max(1, size - caught)),
      framed: unknown((role) => !inPack(role) && seemsOtherwise(role)) / Math.max(1, others),
    },
    outsiders: unknown(isOutsider) / Math.max(1, others),
    cards(role) {
      const heirs = cast.filter((heir) => ROLES[heir].succeeds === role).length;
      const isVacant = (seat: Seat): boolean =>
        (roles[seat] ?? (posingAs(history, role).includes(seat) ? role : null)) === role;
      const hasPassed = heirs > 0 && history.deaths.some(({ seat }) => isVacant(seat));
      return (deck[role] ?? 0) + (hasPassed ? heirs : 0);
    },
  };
}
