import type { Dice } from "../../engine/dice.ts";
import type { Setup, Wish } from "../../engine/game.ts";
import { range } from "../../engine/plain.ts";
import { excerpt } from "../../engine/switches.ts";
import { cardsOf, type Deck, deckFor } from "./deck.ts";
import { type Draft, draftOf, tell } from "./draft.ts";
import { introduce } from "./knowledge.ts";
import { unplayable } from "./refusals.ts";
import { inPack, ROLES } from "./roles/index.ts";
import type { MafiaRules, RoleId } from "./rules.ts";
import { rolesIn } from "./rules.ts";
import type { MafiaState } from "./state.ts";

/** M1 */
export function deal({ rules, players, deal: fixed }: Setup<MafiaRules>, dice: Dice): Draft {
  const deck = deckFor(rules, players.length);
  const roles = fixed === undefined ? dice("deal").shuffle(cardsOf(deck)) : checkDeal(fixed, deck);
  const state: MafiaState = {
    rules,
    names: players,
    roles,
    deck,
    living: range(players.length),
    shown: [],
    round: 1,
    stage: { phase: "deal", ready: [] },
    steps: 0,
    quietHalves: 0,
    nights: [],
    watch: "midnight",
    picks: [],
    victim: null,
    failed: [],
    seemSpent: [],
    carrier: null,
    held: null,
    findings: [],
    clues: [],
    changes: [],
    lapses: [],
    known: players.map(() => new Map()),
    spent: [],
    charmed: [],
    lovers: null,
    admirers: [],
    scarred: [],
    queue: [],
    unburied: [],
    lastOut: null,
    lynched: null,
    martyrs: [],
    isElectionDue: rules.captain !== "none",
    captain: null,
    voteless: [],
    revotes: 0,
    talked: [],
    accused: [],
  };
  const draft = draftOf(state, dice);
  for (const [seat, role] of roles.entries()) {
    const partners = state.living.filter(
      (other) => other !== seat && arePartners(role, roles[other]),
    );
    introduce(draft, [seat], partners);
    tell(draft, [seat, "narrator"], { type: "dealt", seat, role, partners });
  }
  return draft;
}

/** A deal in which one seat holds the role that it asked for. The rest fall by lot. */
export function dealWith({ rules, players, seat, role }: Wish<MafiaRules>, dice: Dice): RoleId[] {
  const cards = cardsOf(deckFor(rules, players));
  const index = cards.map(String).indexOf(role);
  if (index < 0) throw unplayable({ type: "not-in-the-deck", wish: excerpt(role) });
  const wanted = cards.splice(index, 1);
  const others = dice("deal").shuffle(cards);
  return [...others.slice(0, seat), ...wanted, ...others.slice(seat)];
}

/** Whether two roles know each other from the deal. */
export function arePartners(role: RoleId, other: RoleId | undefined): boolean {
  return inPack(role) ? inPack(other) : role === other && ROLES[role].fellowship === true;
}

function checkDeal(fixed: unknown, deck: Deck): RoleId[] {
  const fits =
    Array.isArray(fixed) &&
    fixed.length === cardsOf(deck).length &&
    rolesIn(deck).every((role) => fixed.filter((card) => card === role).length === deck[role]);
  if (!fits) throw unplayable({ type: "deal-does-not-fit", deck });
  return [...fixed];
}
