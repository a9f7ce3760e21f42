// What a screen is told about a day must be what the game then does.

import { expect, it } from "vitest";
import { playing, randomTable } from "../../../../test/support/mafia-games.ts";
import { openMatch, playMove, viewOf } from "../../../engine/match.ts";
import { range } from "../../../engine/plain.ts";
import { startMatch } from "../../../index.ts";
import { mafia } from "../index.ts";
import { objectionTo } from "../legal.ts";
import { eventsOf } from "../reading.ts";
import { accusableIn, awaitedOf, dayNumberOf, electorsIn, runningCount } from "./preview.ts";

/** Each move of some random games: the public view before it, its events, and the match after. */
function* moves(games) {
  for (const seed of range(games).map((game) => `day-${game}`)) {
    const match = startMatch(randomTable(seed));
    let before = match.view();
    for (const events of playing(match, seed)) {
      yield { before, events, match };
      before = match.view();
    }
  }
}

it("foretells a ballot that is closed early, the heirs and the number of the day", () => {
  const seen = new Set();
  for (const { before, events, match } of moves(40)) {
    const [count] = [...eventsOf(events, "tallied"), ...eventsOf(events, "election-tallied")];
    if (count?.unanswered) {
      seen.add("awaited");
      expect(awaitedOf(before)).toEqual(count.unanswered);
    }
    if (count?.unanswered && before.rules.ballot === "open") {
      seen.add("count");
      expect(runningCount(before)).toMatchObject({ totals: count.totals, passes: count.passes });
    }
    const [day] = eventsOf(events, "day-began");
    if (day && before.phase === "last" && events.every(({ type }) => type !== "night-fell")) {
      seen.add("day");
      expect(dayNumberOf(before)).toBe(day.round);
    }
    const view = match.view();
    if (view.phase === "bequeath") {
      seen.add("heirs");
      const heirs = match.view(view.speaker).moves.filter(({ type }) => type === "bequeath");
      expect(electorsIn(view)).toEqual(heirs.map(({ target }) => target));
    }
  }
  expect(seen.size).toBe(4);
});

it("offers to accuse just those whom the game lets a player accuse", () => {
  const opening = { revision: 1, rules: mafia.defaults, players: [..."ABCDEFGH"], seed: "accuse" };
  const match = [{ type: "advance" }, { type: "advance" }].reduce(
    playMove,
    openMatch(mafia, opening),
  );
  const [seat] = match.state.living;
  const isAllowed = (target) => objectionTo(match.state, { seat, type: "accuse", target }) === null;
  expect(match.state.living).toHaveLength(7);
  expect(accusableIn(viewOf(match, seat))).toEqual(range(8).filter(isAllowed));
});
