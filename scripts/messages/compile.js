// Turns locales/ into TypeScript, so that no page carries a parser and the English gives the types.
//   TAG/PART.ts   one language's messages: text, or a function of the values that it takes
//   TAG/forms/    a file for each form of its grammar, so that a page fetches only those it needs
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
  for (const tag of tags) {
    for (const [name, form] of Object.entries(locales[tag].forms)) {
      write(`${tag}/forms/${name}.ts`, `export default ${JSON.stringify(Object.entries(form))};`);
    }
  }
  for (const [part, english] of Object.entries(splitForLobby(locales[ENGLISH].parts))) {
    for (const tag of tags) {
      write(
        `${tag}/${part}.ts`,
        messagesModule(tag, part, english, splitForLobby(locales[tag].parts)[part]),
      );
    }
    write(`${part}.ts`, eagerModule(part, tags));
    write(`lazy/${part}.ts`, lazyModule(part, tags));
  }
}

function messagesModule(tag, part, english, translated) {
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
  const helpers = Object.entries(compiler.runtime);
  const imports = helpers
    .filter(([name]) => !FORMATTERS.includes(name))
    .map(([name, helper]) =>
      // A language's rule for plurals is smaller than a request for it.
      helper.module && !helper.module.endsWith("/cardinals")
        ? `import { ${helper.id ?? name} as ${name} } from "${helper.module}";`
        : `const ${name} = ${helper};`,
    );
  const hasFormatters = helpers.length > imports.length;
  return [
    `import { message } from "../../message.ts";`,
    ...imports,
    ...(hasFormatters ? formattersCode([...forms]) : []),
    `export default ${code};`,
  ].join("\n");
}

function formattersCode(forms) {
  return [
    `import { inForm } from "../../forms.ts";`,
    `import { capitalised } from "../../language.ts";`,
    ...forms.map((name) => `import form_${name} from "./forms/${name}.ts";`),
    `const FORMS = { ${forms.map((name) => `${name}: form_${name}`).join(", ")} };`,
    "const form = (words, _, name) => inForm(FORMS[name] ?? [], String(words));",
    "const capital = (words, tag, name) => capitalised(tag, form(words, tag, name));",
  ];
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
