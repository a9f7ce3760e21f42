import { describe, expect, it } from "vitest";
import { byLot, dealt, TRUTH } from "../../../test/support/reversal.ts";
import { range } from "../../engine/plain.ts";
import { reversal } from "../../games/reversal/index.ts";
import { LANGUAGES } from "../language.ts";
import { truthSentence } from "./cards.ts";
import { storyOf } from "./events.ts";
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
