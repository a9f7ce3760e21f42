import { availableParallelism } from "node:os";
import { type Command, Option } from "commander";
import { whole } from "./flags.ts";
import { examples, playersOption, RULES_HELP } from "./tools/options.ts";
import type { SimulateOptions } from "./tools/show-simulation.ts";

export function addSimulate(program: Command): void {
  program
    .command("simulate")
    .description("let bots play many games, and count the wins")
    .argument("<rules>", RULES_HELP)
    .addOption(playersOption("the head count").makeOptionMandatory())
    .option("--games <g>", "how many games", whole(1, 100_000_000), 1000)
    .option("--seed <s>", "any text; the same seed gives the same result (default: a new one)")
    .option(
      "--bots <side=level>",
      "town, mafia, alone, support or oppose = sharp or random; once for each side (default: sharp)",
      (typed: string, earlier: readonly string[] = []) => [...earlier, typed],
    )
    .addOption(
      new Option("--threads <n>", "how many cores to use")
        .argParser(whole(1, 256))
        .default(availableParallelism(), "all"),
    )
    .option("--json", "print JSON")
    .addHelpText(
      "after",
      examples(
        "simulate classic --players 9 --bots mafia=random",
        "simulate reversal --players 4 --games 5000 --seed friday",
      ),
    )
    .action(async (rules: string, options: SimulateOptions) => {
      const { showSimulation } = await import("./tools/show-simulation.ts");
      await showSimulation(rules, options);
    });
}
