import { type Command, Option } from "commander";
import type { StandingsOptions } from "./tools/add-up.ts";
import { examples } from "./tools/options.ts";

export function addStandings(program: Command): void {
  program
    .command("standings")
    .description("add up saved records, by name")
    .argument("<file...>", "records, as saved at the end of games")
    .addOption(new Option("--csv", "print a spreadsheet, with wins by side").conflicts("json"))
    .option("--json", "print a list of {name, games, wins}")
    .addHelpText("after", examples("standings *.json", "standings *.json --csv > season.csv"))
    .action(async (files: string[], options: StandingsOptions) => {
      const { addUp } = await import("./tools/add-up.ts");
      await addUp(files, options);
    });
}
