// Finds the CSS that one of the oldest browsers lacks, and for which it has nothing in its place.
import { find, findAll, parse, walk } from "css-tree";
import { OLDEST } from "../browsers/oldest.js";
import { ofAtRule, ofDeclaration, ofSelectors } from "./features.js";

/** What a browser may ignore with no harm, and what is lost where it does. */
export const HARMLESS = {
  "@page": "a printed page has the printer's own margins",
  "accent-color": "a slider has the browser's own colour",
  "break-after": "a heading may end a column",
  cursor: "a phone has no pointer",
  "forced-color-adjust": "it matters only where colours can be forced",
  "@media (forced-colors)": "it matters only where colours can be forced",
  "overscroll-behavior": "the page scrolls on behind a sheet",
  resize: "a phone has no handle on a text box",
  "scrollbar-color": "a scroll bar has the browser's own look",
  "scrollbar-width": "a scroll bar has the browser's own look",
  "tap-highlight-color": "only a browser that has it flashes a tap",
  "text-size-adjust": "only a browser that has it enlarges text",
  "text-wrap": "a heading's lines are less even",
  "touch-callout": "only a browser that has it shows a menu on a long press",
};

/**
 * A source may leave prefixes to the build. Inline, the text is one element's declarations.
 * @returns {{ line: number, feature: string, browsers: string[] }[]}
 */
export function faultsIn(text, { isSource = false, isInline = false } = {}) {
  const faults = [];
  const lacking = (features) =>
    features
      .filter(({ name }) => !(name.split(": ")[0] in HARMLESS))
      .map((feature) => ({ feature: feature.name, browsers: without(feature, isSource) }))
      .filter(({ browsers }) => browsers.length > 0);
  const tree = parse(text, {
    context: isInline ? "declarationList" : "stylesheet",
    positions: true,
    parseCustomProperty: true,
    onParseError: ({ line, message }) => faults.push({ line, feature: message, browsers: [] }),
  });
  /** For each `@supports` round the present node, the features that it asks after. */
  const guards = [];
  const report = (node, found) => {
    const unguarded = found.filter(({ feature }) => !guards.flat().includes(feature));
    faults.push(...unguarded.map((fault) => ({ line: node.loc.start.line, ...fault })));
  };
  const checkBlock = (block, atRule) => {
    const all = block.children.toArray().filter(({ type }) => type === "Declaration");
    const sound = new Set();
    for (const declaration of all) {
      const found = lacking(ofDeclaration(declaration, all, atRule));
      if (found.length === 0) sound.add(declaration.property);
      else if (!sound.has(declaration.property) || isNeverSkipped(declaration)) {
        report(declaration, found);
      }
    }
  };
  walk(tree, {
    enter(node) {
      if (node.type === "Rule") report(node, lacking(ofSelectors(node.prelude)));
      if (node.type === "Atrule") report(node, lacking(ofAtRule(node)));
      if (isGuard(node)) guards.push(askedAfter(node.prelude));
      if (/^(Block|DeclarationList)$/.test(node.type)) checkBlock(node, this.atrule?.name);
    },
    leave(node) {
      if (isGuard(node)) guards.pop();
    },
  });
  return faults;
}

const isGuard = ({ type, name }) => type === "Atrule" && name === "supports";

function askedAfter(condition) {
  if (find(condition, ({ name }) => name === "not" || name === "or")) return [];
  const declarations = findAll(condition, ({ type }) => type === "Declaration");
  const features = declarations.flatMap((each) => ofDeclaration(each, [each]));
  return [...features, ...ofSelectors(condition)].map(({ name }) => name);
}

/** With a variable in it, a value that the browser cannot read still wins over an earlier one. */
function isNeverSkipped({ property, value }) {
  const isVariable = ({ type, name }) => type === "Function" && name === "var";
  return property.startsWith("--") || find(value, isVariable) !== null;
}

/** The oldest browsers that lack a feature. All lack one that the data has never heard of. */
function without({ data, prefixes = [""] }, isSource) {
  const has = ([browser, version]) =>
    [data?.__compat.support[browser === "ios" ? "safari_ios" : browser] ?? []]
      .flat()
      .filter(({ flags, alternative_name }) => !flags && !alternative_name)
      .filter(({ prefix = "" }) => isSource || prefixes.includes(prefix))
      .some(
        ({ version_added: added, version_removed: removed }) =>
          numberOf(added) <= Number(version) && !(numberOf(removed) <= Number(version)),
      );
  return Object.entries(OLDEST)
    .filter((browser) => !has(browser))
    .map((browser) => browser.join(" "));
}

/** "≤79" is 79, and "preview" or false is not a number. */
const numberOf = (version) => Number.parseFloat(String(version).replace("≤", ""));

export function describeFault(file, { line, feature, browsers }) {
  const why = browsers.length > 0 ? ` is not in ${browsers.join(", ")}` : "";
  return `${file}:${line}: ${feature}${why}`;
}
