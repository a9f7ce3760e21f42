// Turns locales/ into TypeScript, so that no page carries a parser and the English gives the types.
//   TAG/PART.ts   one language's messages: text, or a function of the values that it takes
//   PART.ts       the part in every language, for Node
//   lazy/PART.ts  the same for a page, which fetches only the language that it shows
//   languages.ts  each language's name and tags
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import MessageFormat from "@messageformat/core";
import Compiler from "@messageformat/core/lib/compiler.js";
import {
  describe,
  ENGLISH,
  faultsIn,
  isGroup,
  isMissing,
  placeholdersIn,
  placeholdersOf,
  readLocales,
} from "./read.js";
import { withCardsApart } from "./split.js";

const HEADER = "// @ts-nocheck\n// Compiled from locales/. Edit the messages there.\n";

/** Throws if a message cannot be compiled. One that is missing falls back to English. */
export function compileLocales(from, to) {
  const locales = readLocales(from);
  const fatal = faultsIn(locales).filter(({ kind }) => kind !== "missing" && kind !== "unused");
  if (fatal.length > 0) throw new Error(fatal.map(describe).join("\n"));

  rmSync(to, { recursive: true, force: true });
  function write(file, code) {
    mkdirSync(dirname(join(to, file)), { recursive: true });
    writeFileSync(join(to, file), `${HEADER}${code}\n`);
  }
  const tags = Object.keys(locales);
  const about = Object.fromEntries(tags.map((tag) => [tag, locales[tag].about]));
  write("languages.ts", `export const ABOUT = ${JSON.stringify(about)};`);
  for (const [part, english] of Object.entries(withCardsApart(locales[ENGLISH].parts))) {
    for (const tag of tags) {
      write(
        `${tag}/${part}.ts`,
        messagesModule(tag, english, withCardsApart(locales[tag].parts)[part]),
      );
    }
    write(`${part}.ts`, eagerModule(part, tags));
    write(`lazy/${part}.ts`, lazyModule(part, tags));
  }
}

function messagesModule(tag, english, translated) {
  const formats = { own: new MessageFormat(tag), fallback: new MessageFormat(ENGLISH) };
  const compiler = new Compiler(formats.own.options);

  function codeOf(source, theirs, values) {
    if (Array.isArray(source)) {
      const shared = placeholdersIn(source);
      return `[${source.map((line, index) => codeOf(line, theirs?.[index], shared)).join(",\n")}]`;
    }
    if (isGroup(source)) {
      const field = (key) => `${JSON.stringify(key)}: ${codeOf(source[key], theirs?.[key])}`;
      return `{\n${Object.keys(source).map(field).join(",\n")}\n}`;
    }
    const [format, text] = isMissing(theirs) ? [formats.fallback, source] : [formats.own, theirs];
    const taken = [...(values ?? placeholdersOf(source))];
    if (taken.length === 0) return JSON.stringify(format.compile(text)());
    const fields = taken.map(([name, { type = "string | number" }]) => `${name}: ${type}`);
    const compiled = compiler.compile(text, format.plurals[0]);
    return `message<{ ${fields.join("; ")} }>(${compiled})`;
  }

  const code = codeOf(english, translated);
  const imports = Object.entries(compiler.runtime).map(([name, helper]) =>
    helper.module
      ? `import { ${helper.id ?? name} as ${name} } from "${helper.module}";`
      : `const ${name} = ${helper};`,
  );
  return [
    `import { message } from "../../message.ts";`,
    ...imports,
    `export default ${code};`,
  ].join("\n");
}

/** `mafia-names` is exported as `mafiaNamesText`. */
function exportName(part) {
  return `${part.replace(/-(.)/g, (_, letter) => letter.toUpperCase())}Text`;
}

function eagerModule(part, tags) {
  return [
    `import type { Catalogue } from "../language.ts";`,
    ...tags.map((tag, index) => `import messages${index} from "./${tag}/${part}.ts";`),
    `export const ${exportName(part)}: Catalogue<typeof messages0> = {`,
    ...tags.map((tag, index) => `"${tag}": messages${index},`),
    "};",
  ].join("\n");
}

function lazyModule(part, tags) {
  return [
    `import { lazyCatalogue } from "../../loading.ts";`,
    `export const ${exportName(part)} = /* @__PURE__ */ lazyCatalogue({`,
    ...tags.map((tag) => `"${tag}": () => import("../${tag}/${part}.ts"),`),
    "});",
  ].join("\n");
}
