import { newSeed } from "../../engine/dice.ts";
import { BOT_LEVELS, type BotLevel } from "../../engine/game.ts";
import { checkSeed } from "../../engine/opening.ts";
import { estimate } from "../../games/interval.ts";
import { ROLES } from "../../games/mafia/roles/index.ts";
import { rolesIn } from "../../games/mafia/rules.ts";
import { listOf } from "../../text/language.ts";
import { percent } from "../../text/percent.ts";
import { inWords } from "../../text/refusals.ts";
import { titleOf } from "../../text/rules/title.ts";
import { loadRules } from "./load-rules.ts";
import { playOnThreads } from "./pool.ts";
import { columns, counted, mistake, printJson, printLines } from "./print.ts";
import { progressBar } from "./progress.ts";

export interface SimulateOptions {
  readonly players: number;
  readonly games: number;
  readonly seed?: string;
  readonly bots?: readonly string[];
  readonly threads: number;
  readonly json?: true;
}

export async function showSimulation(typed: string, options: SimulateOptions): Promise<void> {
  const { players, games, threads, seed = newSeed().slice(0, 8) } = options;
  inWords(() => checkSeed(seed));
  const { game, rules } = await loadRules(typed, players);
  const isAnyoneAlone =
    rules.game === "mafia" &&
    rolesIn(game.deck(rules, players)).some((role) => ROLES[role].side === "alone");
  const levels = levelsOf(
    options.bots ?? [],
    isAnyoneAlone ? [...game.sides, "alone"] : game.sides,
  );

  const progress = progressBar(games, process.stderr);
  const simulation = { rules, players, seed, levels, count: games };
  const counts = await playOnThreads(simulation, threads, progress.show).finally(progress.clear);

  // Lovers, or nobody, are no side that is dealt, so they are listed only if they won.
  const listed = [...new Set([...Object.keys(levels), ...Object.keys(counts).sort()])];
  const wins = Object.fromEntries(listed.map((side) => [side, counts[side] ?? 0]));
  const sides = listed.map((side) => ({ side, ...estimate(wins[side] ?? 0, games) }));
  if (options.json) {
    const rates = Object.fromEntries(sides.map(({ side, ...rate }) => [side, rate]));
    printJson({ games, wins, rates, players, seed, bots: levels });
    return;
  }
  const rows = sides.map(({ side, share, low, high }) => [
    side,
    levels[side] ?? "",
    String(wins[side]),
    percent(share, 1),
    `${percent(low, 1)} to ${percent(high, 1)}`,
  ]);
  printLines([
    `${titleOf("en", rules)}: ${players} players, ${counted(games, "game")}, seed ${seed}`,
    "",
    ...columns([["Side", "Bots", "Wins", "Rate", "95% confidence interval"], ...rows], 4),
    "",
    "This is how bots fare. It does not predict people.",
  ]);
}

function levelsOf(typed: readonly string[], sides: readonly string[]): Record<string, BotLevel> {
  const levels = new Map<string, BotLevel>();
  for (const pair of typed.flatMap((each) => each.split(","))) {
    const wrong = (why: string): Error => mistake(`--bots ${pair}: ${why}`);
    const [side = "", name, extra] = pair.split("=").map((part) => part.trim().toLowerCase());
    const level = BOT_LEVELS.find((each) => each === name);
    if (name === undefined || extra !== undefined) {
      throw wrong(`Write SIDE=LEVEL, such as ${sides[0]}=random.`);
    }
    if (!sides.includes(side)) throw wrong(`The sides of this game are ${listOf("en", sides)}.`);
    if (!level) throw wrong(`A level is ${listOf("en", BOT_LEVELS, "or")}.`);
    if (levels.has(side)) throw wrong("That side is given twice.");
    levels.set(side, level);
  }
  return Object.fromEntries(sides.map((side) => [side, levels.get(side) ?? "sharp"]));
}
