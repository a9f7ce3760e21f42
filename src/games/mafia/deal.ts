import type { Dice } from "../../engine/dice.ts";
import type { Setup } from "../../engine/game.ts";
import { range } from "../../engine/plain.ts";
import { type Deck, deckFor } from "./deck.ts";
import { type Draft, draftOf, tell } from "./draft.ts";
import { unplayable } from "./refusals.ts";
import { inPack } from "./roles/index.ts";
import type { MafiaRules, RoleId } from "./rules.ts";
import { ROLE_IDS } from "./rules.ts";
import { livingMafia, type MafiaState } from "./state.ts";

/** M1 */
export function deal({ rules, players, deal: fixed }: Setup<MafiaRules>, dice: Dice): Draft {
  const deck = deckFor(rules, players.length);
  const cards = ROLE_IDS.flatMap((role) => Array<RoleId>(deck[role]).fill(role));
  const roles = fixed === undefined ? dice("deal").shuffle(cards) : checkDeal(fixed, deck, cards);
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
    revotes: 0,
    talked: [],
    nights: [],
    findings: [],
  };
  const draft = draftOf(state, dice);
  for (const [seat, role] of roles.entries()) {
    const partners = inPack(role) ? livingMafia(state).filter((other) => other !== seat) : [];
    tell(draft, [seat, "narrator"], { type: "dealt", seat, role, partners });
  }
  return draft;
}

function checkDeal(fixed: unknown, deck: Deck, cards: readonly RoleId[]): RoleId[] {
  const fits =
    Array.isArray(fixed) &&
    fixed.length === cards.length &&
    ROLE_IDS.every((role) => fixed.filter((card) => card === role).length === deck[role]);
  if (!fits) throw unplayable({ type: "deal-does-not-fit", deck });
  return [...fixed];
}
