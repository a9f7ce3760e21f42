// Where chance decides, the words say so, and where it does not, they do not.
import { expect, test } from "vitest";
import { dealt } from "../../../../test/support/reversal.ts";
import { recentPlays } from "../../../text/reversal/recent.ts";
import { tell } from "./recap.ts";

const lastPlay = (game, viewer?) => recentPlays("en", game.view(viewer), 0, 1)[0].text;
const skip = (game) => game.play({ type: "advance" });

test("a skipped turn is played at random", () => {
  const game = dealt([]);
  skip(game);
  expect(lastPlay(game)).toMatch(/^Monkey picks at random for Ann\. Ann plays/);
});

test("a skipped call is declined, which is no matter of chance", () => {
  const game = dealt(["red", "reverse"]);
  game.lay(0, "red", { call: "reverse" });
  skip(game);
  expect(lastPlay(game)).toContain("Monkey moves for Ben. Ben discards");
  expect(lastPlay(game)).not.toContain("random");
});

test("a curse falls at random unless its player picks the card", () => {
  const cursing = (curse) => {
    const game = dealt(["curse", "pass"], { curse });
    game.lay(0, "curse", { target: 1 });
    return game;
  };
  expect(lastPlay(cursing("blind"))).toMatch(/is cursed, at random\.$/);
  const picked = cursing("chosen");
  picked.play({ seat: 0, type: "pick", card: "pass" });
  expect(lastPlay(picked)).not.toContain("random");
  const skipped = cursing("chosen");
  skip(skipped);
  expect(lastPlay(skipped)).toContain("Monkey picks at random for Ann.");
});

test("an exchange brings a card at random", () => {
  const game = dealt(["exchange pass"]);
  game.lay(0, "exchange", { target: 1, give: "pass" });
  expect(lastPlay(game, 0)).toMatch(/Ann gives .* at random\.$/);
});

test("the recap counts the moves that were made at random", () => {
  const game = dealt([]);
  skip(game);
  game.quit(1);
  skip(game);
  game.quit(3);
  const [{ details }] = tell("en", game.view()).episodes;
  const lines = details.map(({ sentence }) => sentence.map((part) => part.name ?? part).join(""));
  expect(lines).toContain("Monkey picked 2 moves at random, for Ann and Cat.");
});
