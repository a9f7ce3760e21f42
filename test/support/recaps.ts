// Finished games for the recap's tests, played by bots.

import { openMatch } from "../../src/engine/match.ts";
import { recordOf } from "../../src/engine/record.ts";
import { botFor } from "../../src/games/bots.ts";
import { resolveRules } from "../../src/games/rules.ts";
import { playOut } from "../../src/games/simulate.ts";

export const HARD_NAMES = [
  "Wolfeschlegelsteinhausen",
  "欧阳娜娜与司马相如在长安城里一起吃西瓜的那个夏天",
  "שרה בת־אברהם הכהן!",
  "👩‍👩‍👧‍👦🦊 Fox 🇳🇿",
  "<b>Ann</b> & =1+1",
  "WWWWWWWWWWWWWWWWWWWWWWWW",
  "محمد عبد الله",
  "Zoë Łukasiewicz-O’Connor",
];

export function playedOut(input, players, seed, level = "random") {
  const { game, rules } = resolveRules(input);
  const bots = players.map((_, seat) => botFor(level, `${seed}/${seat}`));
  const opened = openMatch(game, { revision: game.revision, rules, players, seed });
  return recordOf(playOut(opened, (view, seat) => bots[seat](view)));
}
