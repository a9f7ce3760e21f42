// Lists every fault in locales/. A missing message is listed and passes, so that a new sentence
// need not wait for its translators.
import { join } from "node:path";
import { COMPILED_MESSAGES, root } from "../stamps.js";
import { describe, ENGLISH, faultsIn, readLocales } from "./read.js";
import { unusedMessages } from "./unused.js";

const locales = readLocales(join(root, "locales"));
const faults = [
  ...faultsIn(locales),
  ...unusedMessages(join(root, "tsconfig.json"), join(root, COMPILED_MESSAGES, ENGLISH)),
];
for (const fault of faults) console.log(describe(fault));
const missing = faults.filter(({ kind }) => kind === "missing").length;
const languages = Object.keys(locales).join(", ");
console.log(`Messages in ${languages}: ${faults.length - missing} wrong, ${missing} missing.`);
if (faults.length > missing) process.exitCode = 1;
