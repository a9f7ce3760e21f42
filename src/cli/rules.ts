import { type Command, Option } from "commander";
import type { RulesOptions } from "./tools/explain-rules.ts";
import { examples, playersOption, RULES_HELP } from "./tools/options.ts";

export function addRules(program: Command): void {
  program
    .command("rules")
    .description("list the presets, or explain rules in plain words")
    .argument("[rules]", RULES_HELP)
    .addOption(playersOption("give the deck for this many, or list the presets that fit them"))
    .option("--json", "print every switch as JSON")
    .addOption(new Option("--yaml", "print every switch as a file to edit").conflicts("json"))
    .addHelpText("after", examples("rules", "rules werewolf --players 9", "rules classic --yaml"))
    .action(async (rules: string | undefined, options: RulesOptions) => {
      const { explainRules, listPresets } = await import("./tools/explain-rules.ts");
      await (rules === undefined ? listPresets(options) : explainRules(rules, options));
    });
}
