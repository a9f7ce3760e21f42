// Names what a piece of parsed CSS uses, and finds each thing in MDN's compatibility data.
import { createRequire } from "node:module";
import { findAll, generate, keyword } from "css-tree";

// Node 20 warns of an imported JSON module.
const { css } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** @typedef {{ name: string, data?: object, prefixes?: string[] }} Feature */

const FUNCTIONS = {
  ...css.types,
  ...css.types.color,
  ...css.types.image,
  ...css.types.gradient,
  ...css.types["basic-shape"],
  ...css.types["easing-function"],
  ...css.types["filter-function"],
  ...css.types["transform-function"],
  linear: css.types["easing-function"]["linear-function"],
};
const functionNamed = (name) =>
  Object.entries(FUNCTIONS).find(([each]) => each.toLowerCase() === name)?.[1];

/** The data has one entry for each of these families. */
const UNITS = [
  [/^cq/, "container_query_length_units"],
  [/^dv/, "viewport_percentage_units_dynamic"],
  [/^lv/, "viewport_percentage_units_large"],
  [/^sv/, "viewport_percentage_units_small"],
];

/** A browser skips a word that is not in the data, and so does the check. */
const known = (name, data) => (data ? [{ name, data }] : []);

/** @returns {Feature[]} */
export function ofDeclaration(declaration, siblings, atRule) {
  const { basename: name, custom } = keyword(declaration.property);
  const properties = css["at-rules"][atRule]?.[name] ? css["at-rules"][atRule] : css.properties;
  const prefixes = siblings
    .map(({ property }) => keyword(property))
    .filter(({ basename }) => basename === name)
    .map(({ vendor }) => vendor);
  const data = properties[name] ?? properties[declaration.property];
  const isGrid = siblings.some((sibling) =>
    /^(grid|display:(inline-)?grid)/.test(generate(sibling)),
  );
  const values = findAll(declaration.value, () => true).flatMap((node) => {
    if (node.type === "Dimension") return ofUnit(node.unit.toLowerCase());
    if (node.type === "Function") return ofFunction(node, data);
    if (node.type !== "Identifier" || custom) return [];
    return ofWord(node.name, name, data, isGrid).map((feature) => ({ ...feature, prefixes }));
  });
  return custom ? values : [{ name, data, prefixes }, ...values];
}

function ofUnit(unit) {
  const family = UNITS.find(([pattern]) => pattern.test(unit))?.[1];
  return known(unit, css.types.length[family ?? unit]);
}

function ofFunction(node, property) {
  const name = node.name.toLowerCase();
  const data = functionNamed(name) ?? property?.[name];
  const isRelative = node.children.first?.name === "from";
  return known(`${name}()`, isRelative ? data?.relative_syntax : data);
}

function ofWord(word, name, property, isGrid) {
  if (/^(transition|will-change)/.test(name) && css.properties[word]) {
    return known(word, css.properties[word]);
  }
  // Grids had these words years before flex boxes did. `flex-start` serves both.
  if (/^(start|end)$/.test(word) && /^(align-|justify-content)/.test(name)) {
    const inFlex = css.properties["align-items"].context_flex[`${word}_in_flex`];
    return isGrid ? [] : known(`${name}: ${word}`, inFlex);
  }
  return known(`${name}: ${word}`, property?.[word] ?? css.types.global_keywords[word]);
}

/** @returns {Feature[]} */
export function ofSelectors(selectors) {
  return findAll(selectors, () => true).flatMap((node) => {
    if (node.type === "NestingSelector") return known("&", css.selectors.nesting);
    if (node.type === "Nth" && node.selector) {
      return known(":nth-child(of)", css.selectors["nth-child"].of_syntax);
    }
    if (!node.type.startsWith("Pseudo")) return [];
    // Each engine's own name for a part of a control is meant for it alone.
    if (node.type === "PseudoElementSelector" && keyword(node.name).vendor) return [];
    const isList = node.name === "not" && node.children.first.children.some(isComplex);
    if (isList) return known(":not(a, b)", css.selectors.not.selector_list);
    const colons = node.type === "PseudoElementSelector" ? "::" : ":";
    return [{ name: colons + node.name, data: css.selectors[node.name] }];
  });
}

const isComplex = (selector, _, list) => list.size > 1 || selector.children.size > 1;

/** @returns {Feature[]} */
export function ofAtRule({ name, prelude }) {
  const data = css["at-rules"][name];
  const queries = name === "media" ? findAll(prelude, () => true) : [];
  const ofQuery = (node) => {
    if (node.type === "FeatureRange") return known("@media (a < b)", data.range_syntax);
    if (node.type === "Identifier" && node.name === "or") return known("@media or", data.or_syntax);
    if (node.type !== "Feature") return [];
    const feature = node.name.replace(/^(min|max)-/, "");
    return [{ name: `@media (${feature})`, data: data[feature] }];
  };
  return [{ name: `@${name}`, data }, ...queries.flatMap(ofQuery)];
}
