// Reads locales/, and finds what is wrong in it. A language is a folder, and a part is a file.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import MessageFormat from "@messageformat/core";
import { parse } from "@messageformat/parser";
import { FORMATTERS, formsIn, whyUnusable } from "./forms.js";

export const ENGLISH = "en";

/** These files hold a language's name and tags, and its grammar, and no messages. */
const ABOUT = "language";
const FORMS = "forms";

/** The lists whose lines are alternatives, so that each language has as many as it likes. */
const ALTERNATIVES = /^(mafia-narration\.themes|mafia\.botTalk|reversal\.narration)\./;

/** By tag, English first: `{ about, forms, parts }`. */
export function readLocales(folder, tags = tagsIn(folder)) {
  const all = [...new Set([ENGLISH, ...tags])];
  return Object.fromEntries(all.map((tag) => [tag, readLanguage(folder, tag)]));
}

export function tagsIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);
}

function readLanguage(folder, tag) {
  const files = readdirSync(join(folder, tag)).filter((name) => name.endsWith(".json"));
  const {
    [ABOUT]: about,
    [FORMS]: forms = {},
    ...parts
  } = Object.fromEntries(
    files.map((name) => [name.slice(0, -".json".length), readJson(folder, `${tag}/${name}`)]),
  );
  if (!["name", "tag", "region"].every((key) => typeof about?.[key] === "string")) {
    throw new Error(`${tag}/${ABOUT}.json must give the language's "name", "tag" and "region".`);
  }
  try {
    Intl.getCanonicalLocales([about.tag, about.region]);
  } catch {
    throw new Error(`${tag}/${ABOUT}.json: write "tag" and "region" like "pt" or "pt-BR".`);
  }
  if (!isGroup(forms)) throw new Error(`${tag}/${FORMS}.json must be a group of forms.`);
  return { about: { game: "classic", ...about }, forms, parts };
}

function readJson(folder, file) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(join(folder, file)));
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`${file} is not JSON in UTF-8: ${error.message}`);
  }
}

export function isGroup(value) {
  return typeof value === "object" && value !== null;
}

/** Translation tools write an empty text for a message that nobody has translated. */
export function isMissing(value) {
  return value === undefined || value === null || value === "";
}

/**
 * The English line behind each of a list's lines. A language that has written alternatives of its
 * own is held to none of them in particular. `path` is the part and the keys.
 */
export function pairsOf(english, theirs, path) {
  const areLists = Array.isArray(english) && Array.isArray(theirs);
  const own = areLists && ALTERNATIVES.test(path.join(".")) ? theirs : [];
  const written = [...own.entries()].filter(([, line]) => !isMissing(line));
  if (written.length > 0) return written.map(([key, line]) => [key, english[0], line]);
  const keys = new Set([...Object.keys(english), ...Object.keys(theirs ?? {})]);
  return [...keys].map((key) => [key, english[key], theirs?.[key]]);
}

/** Reads one language's messages. The compiler puts in what the formatters do. */
export function formatOf(tag) {
  const customFormatters = Object.fromEntries(FORMATTERS.map((name) => [name, String]));
  return new MessageFormat(tag, { customFormatters });
}

/** The values that a message takes, by name, each with its type and whether it is printed. */
export function placeholdersOf(message) {
  const found = new Map();
  function visit(tokens, counted) {
    for (const token of tokens) {
      const name = token.type === "octothorpe" ? counted : token.arg;
      if (name === undefined) continue;
      const known = found.get(name);
      found.set(name, {
        type: typeOf(token) ?? known?.type,
        isPrinted: !token.cases || (known?.isPrinted ?? false),
      });
      const isCount = token.type === "plural" || token.type === "selectordinal";
      for (const each of token.cases ?? []) visit(each.tokens, isCount ? name : counted);
    }
  }
  visit(parse(message));
  return found;
}

/** Undefined for a value that is only printed, which may be text or a number. */
function typeOf(token) {
  if (token.type === "argument" || FORMATTERS.includes(token.key)) return undefined;
  if (token.type !== "select") return "number";
  return token.cases.some(({ key }) => key === "true") ? "boolean" : "string";
}

/** The lines of a list are alternatives, so each may use any value that one of them does. */
export function placeholdersIn(list) {
  return new Map(
    list.filter((line) => !isGroup(line)).flatMap((line) => [...placeholdersOf(line)]),
  );
}

/** Each is `{ kind, where, why }`. The kinds are missing, unused, malformed and placeholder. */
export function faultsIn(locales) {
  const english = locales[ENGLISH].parts;
  function faultsOf(tag) {
    const { forms, parts } = locales[tag];
    const language = { format: formatOf(tag), forms, formsUsed: new Set() };
    return [...compare(language, english, parts, [tag]), ...faultsInForms(language, tag)];
  }
  // Translations are measured against the English, which must be sound first.
  const own = faultsOf(ENGLISH);
  return own.length > 0 ? own : Object.keys(locales).flatMap(faultsOf);
}

function* faultsInForms({ forms, formsUsed }, tag) {
  for (const [name, form] of Object.entries(forms)) {
    const where = `${tag}/${FORMS}.json ${name}`;
    const why = whyUnusable(name, form);
    if (why) yield { kind: "malformed", where, why };
    else if (!formsUsed.has(name)) yield { kind: "unused", where, why: "No message asks for it." };
  }
}

function* compare(language, english, theirs, path, list) {
  const [tag, part, ...keys] = path;
  const where = `${tag}/${part}.json ${keys.join(".")}`.trim();
  if (english === undefined) {
    yield { kind: "unused", where, why: "English has no such message." };
  } else if (isGroup(english) && (isGroup(theirs) || isMissing(theirs))) {
    const lines = Array.isArray(english) ? english : undefined;
    for (const [key, source, own] of pairsOf(english, theirs, path.slice(1))) {
      yield* compare(language, source, own, [...path, key], lines);
    }
  } else if (isMissing(theirs) && tag !== ENGLISH) {
    yield { kind: "missing", where, why: "English is shown instead." };
  } else if (typeof theirs !== "string" || isGroup(english)) {
    const why = isGroup(english) ? "It must be a group of messages." : "It must be text.";
    yield { kind: "malformed", where, why };
  } else {
    const why = whyMalformed(language, theirs);
    if (why) yield { kind: "malformed", where, why };
    else if (tag !== ENGLISH) {
      for (const why of wrongPlaceholders(english, theirs, list)) {
        yield { kind: "placeholder", where, why };
      }
    }
  }
}

function whyMalformed({ format, forms, formsUsed }, message) {
  try {
    format.compile(message);
  } catch (error) {
    return error.message.split("\n")[0].replace(/:$/, ".");
  }
  const asked = formsIn(message);
  for (const name of asked) formsUsed.add(name);
  const unknown = asked.find((name) => !Object.hasOwn(forms, name));
  return unknown === undefined ? null : `${FORMS}.json has no form "${unknown}".`;
}

function* wrongPlaceholders(english, theirs, list) {
  const given = list ? placeholdersIn(list) : placeholdersOf(english);
  const used = placeholdersOf(theirs);
  for (const [name, { type }] of used) {
    const wanted = given.get(name)?.type ?? type;
    if (!given.has(name)) yield `There is no {${name}} in the English.`;
    else if (type && type !== wanted) yield `{${name}} is a ${wanted}, not a ${type}.`;
  }
  const isAlwaysPrinted = (name) =>
    (list ?? [english]).every((line) => placeholdersOf(line).get(name)?.isPrinted);
  for (const name of given.keys()) {
    if (isAlwaysPrinted(name) && !used.has(name)) yield `{${name}} is left out.`;
  }
}

export function describe({ kind, where, why }) {
  return `${kind}: ${where}: ${why}`;
}
