// Reversal's twins: at each table, cards that the viewer cannot see have changed places, between
// the other players' hands and the bottom of the draw pile.
import { playMove } from "../../../src/engine/match.ts";
import { isSame } from "../../../src/engine/plain.ts";

export function twinOf({ game }, viewer, lot) {
  /** Each other player's first card changes places with one from the bottom of the pile. */
  function swapped(table) {
    const drawPile = [...table.drawPile];
    const hands = { ...table.hands };
    for (const [place, seat] of table.seats.entries()) {
      if (seat === viewer) continue;
      const [first, ...rest] = hands[seat].free;
      const [bottom] = drawPile.splice(-1 - place, 1, first);
      hands[seat] = { free: [bottom, ...rest], cursed: [] };
    }
    return { ...table, hands, drawPile };
  }

  /** The cards that the viewer has rightly been shown by a move, and whom it leaves awaited. */
  function shownBy(match, move) {
    const { state, last } = playMove(match, move);
    // The red shows who held the card that it called.
    const holder = last.told.find(({ event }) => event.type === "called")?.event.seat;
    return state.tables.map(({ seats, hands, zone, discard, wait, missing }) => ({
      zone,
      discard,
      wait,
      missing,
      holder,
      own: hands[viewer],
      cursed: seats.map((seat) => hands[seat]?.cursed),
      peek: wait?.type === "pick" && wait.seat === viewer && hands[wait.target].free.toSorted(),
    }));
  }

  return {
    deal(setup) {
      const { state, told } = setup({});
      const tables = state.tables.map(swapped);
      const retold = told.map(({ to, event }) => {
        if (event.type !== "dealt") return { to, event };
        return { to, event: { ...event, hand: tables[event.table].hands[event.seat].free } };
      });
      return { state: { ...state, tables }, told: retold };
    },

    next(a, b) {
      const open = a.state.tables.filter(({ wait }) => wait);
      if (open.length === 0) return null;
      const { seat } = lot.pick(open).wait;
      const others = game.moves(b.state, seat);
      for (const move of lot.shuffle(game.moves(a.state, seat))) {
        // An exchange between two others gives another card in the second room.
        const isUnseen = move.give && seat !== viewer && move.target !== viewer;
        const twin = lot
          .shuffle(others)
          .find((other) => isSame(other, isUnseen ? { ...move, give: other.give } : move));
        if (twin && isSame(shownBy(a, move), shownBy(b, twin))) return [[move], [twin]];
      }
      return null;
    },
  };
}
