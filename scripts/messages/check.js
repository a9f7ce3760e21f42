// Lists every fault in locales/. A missing message is listed and passes, so that a new sentence
// need not wait for its translators. Given some tags, it checks only those languages, and quickly.
import { join } from "node:path";
import { COMPILED_MESSAGES, root } from "../stamps.js";
import { describe, ENGLISH, faultsIn, readLocales, tagsIn } from "./read.js";

const folder = join(root, "locales");
const named = process.argv.slice(2);
const unknown = named.find((tag) => !tagsIn(folder).includes(tag));
if (unknown) {
  console.error(`locales/ has no folder "${unknown}". It has ${tagsIn(folder).join(", ")}.`);
  process.exit(1);
}

const locales = readLocales(folder, named.length > 0 ? named : undefined);
const faults = faultsIn(locales);
if (named.length === 0) {
  const { unusedMessages } = await import("./unused.js");
  faults.push(
    ...unusedMessages(join(root, "tsconfig.json"), join(root, COMPILED_MESSAGES, ENGLISH)),
  );
}
for (const fault of faults) console.log(describe(fault));
const missing = faults.filter(({ kind }) => kind === "missing").length;
const languages = Object.keys(locales).join(", ");
console.log(`Messages in ${languages}: ${faults.length - missing} wrong, ${missing} missing.`);
if (faults.length > missing) process.exitCode = 1;
