// Each command is a file that describes itself here and loads what it needs only when it runs.
import { createRequire } from "node:module";
import { Command } from "commander";
import { addBackup, addRestore } from "./backup.ts";
import { flagsKeptByNpm } from "./flags.ts";
import { addOdds } from "./odds.ts";
import { addReplay } from "./replay.ts";
import { addRules } from "./rules.ts";
import { addServe } from "./serve.ts";
import { addSimulate } from "./simulate.ts";
import { addStandings } from "./standings.ts";

const { version, description } = createRequire(import.meta.url)("../../package.json");
const program = new Command("parlour").description(description).version(version);

addServe(program);
addRules(program);
addOdds(program);
addSimulate(program);
addReplay(program);
addStandings(program);
addBackup(program);
addRestore(program);

// `parlour rules | head` closes the pipe early, which is no mistake.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

// Serving is the default, but a mistyped command must be told so, not taken for its argument.
const words = process.argv.slice(2);
const [first = "--"] = words;
if (first.startsWith("-") && !/^(-h|--help|-V|--version)$/.test(first)) words.unshift("serve");

for (const flag of flagsKeptByNpm(program)) {
  console.error(`warning: npm kept ${flag} for itself. Run this instead: npx parlour ${flag} …`);
}

try {
  await program.parseAsync(words, { from: "user" });
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
