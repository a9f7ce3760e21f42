// Turns locales/ into TypeScript, so that no page carries a parser and the English gives the types.
//   TAG/PART.ts   one language's messages: text, or a function of the values that it takes
//   PART.ts       the part in every language, for Node
//   lazy/PART.ts  the same for a page, which fetches only the language that it shows
//   languages.ts  each language's name and tags
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import Compiler from "@messageformat/core/lib/compiler.js";
import { FORMATTERS, formsIn } from "./forms.js";
import {
  describe,
  ENGLISH,
  faultsIn,
  formatOf,
  isGroup,
  isMissing,
  pairsOf,
  placeholdersIn,
  placeholdersOf,
  readLocales,
} from "./read.js";
import { splitForLobby } from "./split.js";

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
  for (const [part, english] of Object.entries(splitForLobby(locales[ENGLISH].parts))) {
    for (const tag of tags) {
      write(`${tag}/${part}.ts`, messagesModule(tag, locales[tag], part, english));
    }
    write(`${part}.ts`, eagerModule(part, tags));
    write(`lazy/${part}.ts`, lazyModule(part, tags));
  }
}

function messagesModule(tag, language, part, english) {
  const translated = splitForLobby(language.parts)[part];
  const formats = { own: formatOf(tag), fallback: formatOf(ENGLISH) };
  const compiler = new Compiler(formats.own.options);
  const forms = new Set();

  function codeOf(source, theirs, path, values) {
    if (isGroup(source)) {
      const isList = Array.isArray(source);
      const shared = isList ? placeholdersIn(source) : undefined;
      const fields = pairsOf(source, theirs, path)
        .filter(([, each]) => each !== undefined)
        .map(([key, each, own]) => [key, codeOf(each, own, [...path, key], shared)]);
      if (isList) return `[${fields.map(([, code]) => code).join(",\n")}]`;
      return `{\n${fields.map(([key, code]) => `${JSON.stringify(key)}: ${code}`).join(",\n")}\n}`;
    }
    const [format, text] = isMissing(theirs) ? [formats.fallback, source] : [formats.own, theirs];
    const taken = [...(values ?? placeholdersOf(source))];
    if (taken.length === 0) return JSON.stringify(format.compile(text)());
    const fields = taken.map(([name, { type = "string | number" }]) => `${name}: ${type}`);
    for (const name of formsIn(text)) forms.add(name);
    const compiled = compiler.compile(text, format.plurals[0]);
    return `message<{ ${fields.join("; ")} }>(${compiled})`;
  }

  const code = codeOf(english, translated, [part]);
  const tables = Object.fromEntries(
    [...forms].map((name) => [name, Object.entries(language.forms[name])]),
  );
  return [
    `import { GRAMMAR, message } from "../../message.ts";`,
    `const FORMS = ${JSON.stringify(tables)};`,
    ...Object.entries(compiler.runtime).map(([name, helper]) => helperCode(name, helper)),
    `export default ${code};`,
  ].join("\n");
}

/** What is small is written out in each part, since it weighs less than a request for it would. */
function helperCode(name, helper) {
  if (FORMATTERS.includes(name)) return `const ${name} = GRAMMAR.${name}(FORMS);`;
  if (["number", "plural", "select"].includes(name)) return `const { ${name} } = GRAMMAR;`;
  if (!helper.module || helper.module.endsWith("/cardinals")) return `const ${name} = ${helper};`;
  return `import { ${helper.id ?? name} as ${name} } from "${helper.module}";`;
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
