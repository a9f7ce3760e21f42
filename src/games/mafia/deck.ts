import { MOST_PLAYERS } from "../../engine/switches.ts";
import { dueEnding } from "./ending.ts";
import { type DeckProblem, unplayable } from "./refusals.ts";
import { hasEffect, inPack, ROLES } from "./roles/index.ts";
import type { MafiaRules, RoleId } from "./rules.ts";
import { CHOSEN_ROLES, PACK_ROLE, PLAIN_ROLE, rolesIn } from "./rules.ts";

/** The roles that every deck names, even with no card. Any other is named only where it is dealt. */
const FIRST_ROLES = ["mafia", "detective", "healer", "townsperson"] as const;

/** How many cards of each role. `mafia` counts the plain ones, and `packSize` the whole pack. */
export type Deck = Readonly<
  Record<(typeof FIRST_ROLES)[number], number> & Partial<Record<RoleId, number>>
>;

/** How many of each role this many players get. Refuses rules that cannot be played (M1, C1). */
export function deckFor(rules: MafiaRules, players: number): Deck {
  if (players < rules.minPlayers) {
    throw unplayable({ type: "too-few-players", players, least: rules.minPlayers });
  }
  if (players > MOST_PLAYERS) {
    throw unplayable({ type: "too-many-players", players, most: MOST_PLAYERS });
  }
  const mafia = countAt(rules.mafia, players);
  const chosen = Object.fromEntries(
    CHOSEN_ROLES.map((role) => [role, countAt(rules.roles[role], players)] as const).filter(
      ([role, count]) => count > 0 || isFirstRole(role),
    ),
  );
  const packRoles = packSize(chosen);
  const roles = mafia + countOf(chosen, rolesIn(chosen)) - packRoles;
  if (mafia === 0) throw unplayable({ type: "no-mafia", players });
  if (roles > players) throw unplayable({ type: "too-many-roles", players, roles });
  if (mafia >= players - mafia) throw unplayable({ type: "too-many-mafia", players, mafia });
  const deck = { [PACK_ROLE]: mafia - packRoles, ...chosen, [PLAIN_ROLE]: players - roles } as Deck;
  for (const role of rolesIn(chosen)) {
    const problem = problemWith(role, deck, rules);
    if (problem) throw unplayable(problem);
  }
  if (packRoles > mafia)
    throw unplayable({ type: "pack-too-small", players, mafia, roles: packRoles });
  if (rules.ballot === "secret" && rules.captain !== "none") {
    throw unplayable({ type: "ballot-shows-weight", role: null });
  }
  const cards = cardsOf(deck);
  const opening = {
    rules,
    deck,
    roles: cards,
    living: [...cards.keys()],
    lovers: null,
    charmed: [],
  };
  if (dueEnding(opening, false)) throw unplayable({ type: "already-ended", players });
  return deck;
}

/** C1 */
function problemWith(role: RoleId, deck: Deck, { ending, ballot }: MafiaRules): DeckProblem | null {
  const { side, several, fellowship, succeeds, votesWhenShown } = ROLES[role];
  if (deck[role] !== 1 && !several) return { type: "only-one", role };
  if (deck[role] === 1 && fellowship) return { type: "never-alone", role };
  if (succeeds && !deck[succeeds]) return { type: "needs-role", role, needs: succeeds };
  if (votesWhenShown && ballot === "secret") return { type: "ballot-shows-weight", role };
  // These endings take everyone outside the pack to be playing for the town.
  const isThirdParty = (side !== "town" && !inPack(role)) || hasEffect(role, "link");
  if (isThirdParty && (ending === "showdown" || ending === "last-turn")) {
    return { type: "ending-needs-two-sides", role, ending };
  }
  return null;
}

/** What a count, a share or a table gives at a table of this size. */
export function countAt(cards: MafiaRules["mafia"], players: number): number {
  if (typeof cards === "number") return cards;
  if (typeof cards === "string") {
    const [part = 1, whole = 1] = cards.split("/").map(Number);
    return Math.max(1, Math.floor((players * part) / whole));
  }
  for (let size = Math.min(players, MOST_PLAYERS); size > 0; size--) {
    const count = cards[size];
    if (count !== undefined) return count;
  }
  return 0;
}

/** A deck as a list of cards, unshuffled. */
export function cardsOf(deck: Partial<Deck>): RoleId[] {
  return rolesIn(deck).flatMap((role) => Array<RoleId>(deck[role] ?? 0).fill(role));
}

export function packSize(deck: Partial<Deck>): number {
  return countOf(deck, rolesIn(deck).filter(inPack));
}

/** Added up and not laid out, since unplayable rules may ask for a thousand cards. */
function countOf(deck: Partial<Deck>, roles: readonly RoleId[]): number {
  return roles.reduce((sum, role) => sum + (deck[role] ?? 0), 0);
}

function isFirstRole(role: RoleId): boolean {
  return FIRST_ROLES.some((first) => first === role);
}

/** Whether a deck holds none but the first four roles. */
export function isSimple(deck: Deck): boolean {
  return rolesIn(deck).every(isFirstRole);
}

/** A deck with the cards of one role, and no others. */
export function onlyCardsOf(deck: Deck, role: RoleId): Deck {
  return {
    ...Object.fromEntries(FIRST_ROLES.map((first) => [first, 0])),
    [role]: deck[role],
  } as Deck;
}
