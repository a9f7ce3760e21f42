import { InvalidArgumentError, Option } from "commander";

export const RULES_HELP = "a preset's id, or a YAML or JSON file";

/** Any whole number passes here, since the game says best how many can play. */
export function playersOption(help: string): Option {
  return new Option("--players <n>", help).argParser((typed) => {
    if (/^\s*\d{1,9}\s*$/.test(typed)) return Number(typed);
    throw new InvalidArgumentError("It takes a whole number of players, such as 8.");
  });
}

export function examples(...commands: readonly string[]): string {
  return `\nExamples:\n${commands.map((command) => `  parlour ${command}`).join("\n")}`;
}
