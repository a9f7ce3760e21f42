// Lists what the oldest browsers lack in the stylesheets named, or in all of those in src/.
// test/browser/old-css.test.ts does the same for the built files, which have no useful lines.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describeFault, faultsIn } from "./faults.js";

const named = process.argv.slice(2);
const all = () =>
  readdirSync("src", { recursive: true })
    .filter((name) => name.endsWith(".css"))
    .map((name) => join("src", name));

for (const file of named.length > 0 ? named : all()) {
  for (const fault of faultsIn(readFileSync(file, "utf8"), { isSource: true })) {
    console.error(describeFault(file, fault));
    process.exitCode = 1;
  }
}
