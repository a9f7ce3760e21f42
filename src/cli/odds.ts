import type { Command } from "commander";
import { examples, playersOption, RULES_HELP } from "./tools/options.ts";
import type { OddsOptions } from "./tools/show-odds.ts";

export function addOdds(program: Command): void {
  program
    .command("odds")
    .description("give the town's exact chance in a game of Mafia where nobody learns anything")
    .argument("<rules>", RULES_HELP)
    .addOption(playersOption("the head count (default: a table of every size)"))
    .option("--json", "print JSON")
    .addHelpText("after", examples("odds mafia-vs-mob --players 9", "odds classic"))
    .action(async (rules: string, options: OddsOptions) => {
      const { showOdds } = await import("./tools/show-odds.ts");
      await showOdds(rules, options);
    });
}
