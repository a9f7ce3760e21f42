import { describe, expect, it } from "vitest";
import { byLot, dealt, TRUTH } from "../../../test/support/reversal.ts";
import { range } from "../../engine/plain.ts";
import { reversal } from "../../games/reversal/index.ts";
import { chaseOf } from "../../games/reversal/legs.ts";
import { LANGUAGES } from "../language.ts";
import { truthSentence } from "./cards.ts";
import { lineOf, storyOf } from "./events.ts";
import { targetOf } from "./legs.ts";
import { placeOf } from "./missing.ts";
import { narrate } from "./narration.ts";
import { recentPlays } from "./recent.ts";

describe("Reversal in words", () => {
  it("reads a truth in each language's own order", () => {
    expect(truthSentence("en", TRUTH)).toBe("Xiao Ming ate watermelon at school on the 3rd");
    expect(truthSentence("zh", TRUTH)).toBe("3号那天，小明在学校吃了西瓜");
  });

  it("tells a play and all that came of it as one entry, and reads no secret aloud", () => {
    const game = dealt(["red", "exchange time-2", "time-1"]);
    game.lay(0, "red", { call: "time-1" });
    game.lay(1, "exchange", { target: 3, give: "time-2" });
    const [called, exchanged] = recentPlays("en", game.view(1), 0, 3);
    expect(called.text).toBe(
      "Ann plays Red and calls “on the 3rd”. Cat holds it. Cat plays “on the 3rd”. That is the first truth.",
    );
    expect(exchanged.text).toContain("Ben gives “at midnight”");
    expect(exchanged.aloud).toBe("Ben plays Exchange on Dan.");
  });

  it("says where each missing truth lay", () => {
    const game = dealt(["time-1", "location-1"], { pile: "pass character-1 event-1" });
    game.quit(0);
    game.lay(1, game.hand(1).at(-1));
    game.quit(2);
    expect(game.table().missing.map((lay) => placeOf("en", game.view(), 0, lay))).toEqual([
      "In the discard, from Ann’s hand",
      "In Ben’s hand",
      "On top of the draw pile",
      "Card 2 of 33 in the draw pile",
    ]);
  });

  it("tells each pair what is to beat, and has Monkey open and close a return leg", () => {
    const first = dealt(TRUTH);
    for (const seat of range(4)) first.lay(seat, TRUTH[seat]);
    const firstLeg = first.view();
    const second = dealt([], { sides: ["oppose", "support", "oppose", "support"] });
    const target = (seat) => targetOf("en", second.view(seat), chaseOf(firstLeg, second.view()));
    const monkey = (beat) =>
      narrate(second.view(), { language: "en", seed: "s", beat, firstLeg })[0].text;
    expect([0, 1, null].map(target)).toEqual([
      "To win overall, do not lose by turn 4.",
      "To win overall, win by turn 3.",
      "Ben and Dan must win by turn 3.",
    ]);
    expect(monkey(second.view().events[0])).toMatch(/Ben and Dan.* 4 turns/);
    second.quit(0);
    second.lay(1, second.hand(1)[0]);
    second.quit(2);
    expect(monkey(null)).toContain("Ben and Dan needed only 3 turns");
  });

  it("names a tournament's table once for each run of its events", () => {
    const view = byLot(8, "lines").view();
    const [, upper, lower] = view.events;
    expect(lineOf("en", view, lower, upper)).toMatch(/^The lower table: The truth/);
    expect(lineOf("en", view, lower, lower)).toMatch(/^The truth/);
  });

  it.each(LANGUAGES)(
    "tells whole tournaments in %s, and Monkey says the same to all",
    (language) => {
      for (const seed of range(3).map(String)) {
        const game = byLot(8, seed, { curse: "chosen" });
        const said = new Map();
        const listen = (beat) => {
          const [line] = narrate(game.view(), { language, seed, beat });
          expect(narrate(game.view(3), { language, seed, beat })).toEqual([line]);
          expect(said.get(line.id) ?? line.text).toBe(line.text);
          said.set(line.id, line.text);
        };
        while (!game.view().result) {
          game.play({ type: "advance" });
          listen(null);
        }
        for (const beat of game.view().events.filter(reversal.beat)) listen(beat);
        expect(said.size).toBeGreaterThan(10);
        for (const line of [...storyOf(language, game.view(3)), ...said.values()]) {
          expect(line).toMatch(/[.。!！?？]$/);
          expect(line).not.toMatch(/undefined|-\d/);
        }
      }
    },
  );
});
