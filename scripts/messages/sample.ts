// Prints real sentences in one language with their values filled in, for a translator to read.
import { LANGUAGES } from "../../src/text/language.ts";
import { samplesIn } from "../../test/support/samples.ts";

const language = LANGUAGES.find((each) => each === process.argv[2]);
if (!language) {
  console.error(`Name a language: ${LANGUAGES.join(", ")}.`);
  process.exit(1);
}
for (const [heading, sentences] of Object.entries(samplesIn(language))) {
  console.log(`\n## ${heading}\n${sentences.join("\n")}`);
}
