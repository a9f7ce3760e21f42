import type { Command } from "commander";
import { examples } from "./tools/options.ts";
import type { ReplayOptions } from "./tools/tell-record.ts";

export function addReplay(program: Command): void {
  program
    .command("replay")
    .description("check a saved record, and tell its story")
    .argument("<file>", "a record, as saved at the end of a game")
    .option("--as <name>", "tell it as this player saw it (default: as the whole room did)")
    .option("--json", "print the last view as JSON")
    .addHelpText("after", examples("replay game.json", "replay game.json --as Ann"))
    .action(async (file: string, options: ReplayOptions) => {
      const { tellRecord } = await import("./tools/tell-record.ts");
      await tellRecord(file, options);
    });
}
