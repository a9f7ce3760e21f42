// Fixed deals for Reversal's scenarios, played through the library as an outside program would.
import { expect } from "vitest";
import { DECK, without } from "../../src/games/reversal/cards.ts";
import { startMatch } from "../../src/index.ts";

export const NAMES = ["Ann", "Ben", "Cat", "Dan", "Eve", "Fay", "Gus", "Hal"];
export const TRUTH = ["time-1", "location-1", "character-1", "event-1"];
const SIDES = ["support", "oppose", "support", "oppose"];

const cardsIn = (words = "") => words.split(" ").filter(Boolean);

/**
 * A deal from the cards that matter, as words. Each hand is filled up with plain cards from the
 * end of the deck (events, then characters), and so is the pile below `pile`, the truths last.
 */
export function dealOf(hands = [], pile = "") {
  const named = [...hands, pile].flatMap((words) => cardsIn(words));
  const rest = named.reduce(without, DECK);
  const plain = rest.filter((card) => card.includes("-") && !TRUTH.includes(card)).reverse();
  const filled = SIDES.map((_, seat) => {
    const hand = cardsIn(hands[seat]);
    return [...hand, ...plain.splice(0, 5 - hand.length)];
  });
  return { truth: TRUTH, sides: SIDES, hands: filled, drawPile: [...cardsIn(pile), ...plain] };
}

export function dealt(hands, { pile = "", seed = "scenario", sides = SIDES, ...switches } = {}) {
  const rules = { extends: "reversal", ...switches };
  return handle(
    startMatch({
      rules,
      players: NAMES.slice(0, 4),
      seed,
      deal: { ...dealOf(hands, pile), sides },
    }),
  );
}

export function byLot(size, seed, switches = {}) {
  const rules = { extends: "reversal", ...switches };
  return handle(startMatch({ rules, players: NAMES.slice(0, size), seed }));
}

function handle(match) {
  return {
    ...match,
    table: (index = 0) => match.view().tables[index],
    player: (seat) => match.view().players[seat],
    hand: (seat) => match.view(seat).hand,
    lay: (seat, card, choices = {}) => match.play({ seat, type: "play", card, ...choices }),
    quit: (seat) => match.play({ seat, type: "self-destruct" }),
    remove: (target) => match.play({ type: "remove", target }),
    /** The type of reason for which a move is refused. The match must not have changed. */
    refusal(move) {
      const before = match.record();
      try {
        match.play(move);
      } catch (error) {
        expect(error.code).toBe("illegal-move");
        expect(error.message).toMatch(/ .*\.$/);
        expect(match.record()).toEqual(before);
        return error.reason.type;
      }
      return "accepted";
    },
  };
}

/** Ends a table quickly: the opposers self-destruct, and the supporters are moved for. */
export function concede(game, index) {
  while (game.table(index).winners === null) {
    const { awaited, wait } = game.table(index);
    if (wait.type === "turn" && game.player(awaited).side === "oppose") game.quit(awaited);
    else game.play({ type: "advance", table: index });
  }
}
