import { expect, it } from "vitest";
import { dayOf } from "../../../../test/support/mafia.ts";
import { sizesOf } from "../../../../test/support/variants.ts";
import { GAMES } from "../../../games/index.ts";
import { createBot, startMatch } from "../../../index.ts";
import { callOf, close, NO_TURNS, repeat, take } from "../../lending/turns.ts";
import * as passing from "./passing-order.ts";

const game = GAMES.find(({ id }) => id === "mafia");

/** The steps that wait for nobody in particular, in which the phone offers itself to anyone. */
const VOLUNTARY = ["discuss", "nominate", "showdown"];

it.each(Object.entries(game.presets))(
  "%s is played to its end by a table that only does as one shared phone says",
  (id, rules) => {
    const size = sizesOf(game, rules).find((each) => each >= 9);
    const players = Array.from({ length: size }, (_, seat) => `P${seat}`);
    const seats = [...players.keys()];
    const match = startMatch({ rules, players, seed: id });
    const bots = seats.map((seat) => createBot({ level: "random", seed: `${seat}` }));
    const move = (seat) => {
      const chosen = bots[seat](match.view(seat));
      if (chosen) match.play(chosen);
    };
    let turns = NO_TURNS;
    for (let passes = 0; passes < 5000 && !match.view().result; passes++) {
      const view = match.view();
      const sharing = { passing, view, seats };
      const call = callOf(sharing, turns);
      if (call) {
        turns = close(take(sharing, turns, call.seat), "done");
        move(call.seat);
      } else if (view.phase === "night") {
        turns = repeat(turns, view.step);
      } else {
        expect(VOLUNTARY).toContain(view.phase);
        move(passes % size);
      }
    }
    expect(match.view().result).not.toBeNull();
  },
);

it("offers a step only to a phone on which someone may take part in it", () => {
  const offer = (table, ...seats) => passing.offerOf(table.view(), "en", seats);
  const day = dayOf("MTTTTTT").remove(1, 2);
  expect(offer(day, 2, 3)).toMatch(/^Ready to vote/);
  expect(offer(day, 1, 2)).toMatch(/^Need the phone/);

  const election = dayOf("MTTTTTT", { captain: "double" });
  election.act(1, "stand").act(2, "stand").until("elect");
  expect(offer(election, 2, 3)).toMatch(/^To change your vote/);
  expect(offer(election, 1, 2)).toMatch(/^Need the phone/);
});
