import { diceFrom } from "../engine/dice.ts";
import { BOT_LEVELS, type BotLevel, type View } from "../engine/game.ts";
import { refusal } from "../engine/refusal.ts";
import { excerpt } from "../engine/switches.ts";
import type { Move } from "./index.ts";
import { gameOf } from "./rules.ts";

export function checkLevel(level: unknown): BotLevel {
  const known = BOT_LEVELS.find((each) => each === level);
  if (known) return known;
  throw refusal("bad-rules", { type: "unknown-level", level: excerpt(level), allowed: BOT_LEVELS });
}

/** A bot is a function of its seed and a view, so it cannot cheat or forget. */
export function botFor(level: BotLevel, seed: string): (view: View) => Move | null {
  const dice = diceFrom(seed);
  return (view) => {
    if (view.you === null || view.result) return null;
    const move = gameOf(view).bot(level, view, dice);
    // Talk is not listed, so it comes without the step that keeps a late move from landing.
    return move && ({ ...move, step: view.step } as Move);
  };
}
