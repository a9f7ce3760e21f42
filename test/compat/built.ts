// Finds what built scripts take from the browser, dependencies and all. With no types to go by, it
// judges syntax, globals and their members, and the language's methods by their names.
import { parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import {
  api,
  type Fault,
  type Feature,
  faultsOf,
  globalNamed,
  javascript,
  lookbehindIn,
  memberOf,
  whoLacks,
} from "./support.ts";

const { builtins, classes, operators } = javascript;

/** The newest edition that all the oldest browsers have some of. `syntaxOf` knows the rest. */
const EDITION = 2022;

const INSTANCES = { navigator: "Navigator", document: "Document", crypto: "Crypto" };

function syntaxOf(node, around): Feature | undefined {
  const isIn = (type: RegExp) => around.some((outer) => type.test(outer.type));
  // The bundler turns a pattern that it cannot lower into text for `RegExp`, which fails later.
  // yaml tries such text, and has another pattern to fall back on.
  const text = isIn(/^TryStatement$/) ? undefined : (node.value?.cooked ?? node.value);
  const inPattern = lookbehindIn(node.regex?.pattern ?? text);
  if (inPattern) return inPattern;
  if ((node.type === "AwaitExpression" || node.await) && !isIn(/Function/)) {
    return { name: "await outside a function", data: operators.await.top_level };
  }
  const flags = node.callee?.name === "RegExp" ? textOf(node.arguments[1]) : node.regex?.flags;
  if (flags?.includes("d")) return { name: "/d", data: builtins.RegExp.hasIndices };
  if (flags?.includes("v")) return { name: "/v", data: builtins.RegExp.unicodeSets };
  if (node.type === "StaticBlock") {
    return { name: "static {}", data: classes.static.initialization_blocks };
  }
  if (node.left?.type === "PrivateIdentifier") {
    return { name: "#field in", data: classes.private_class_fields_in };
  }
}

const textOf = (node): string | undefined => node?.value ?? node?.quasis?.[0].value.cooked;

/** The minifier leaves no name of its own this long. */
const isGlobal = (node) =>
  node.type === "Identifier" && /^(.{4,}|[A-Z]{3}|Map|Set)$/.test(node.name);

function pathOf(node): Feature | undefined {
  if (isGlobal(node)) return globalNamed(INSTANCES[node.name] ?? node.name);
  if (node.type !== "MemberExpression" || node.computed) return undefined;
  const owner = pathOf(node.object);
  return node.property.name === "prototype" ? owner : memberOf(owner, node.property.name);
}

/** The methods that no built-in object of the oldest browsers has. */
function newMethods(): Map<string, Feature> {
  const membersOf = (group: object) =>
    Object.keys(group).flatMap((owner) =>
      Object.keys(group[owner]).map((key) => [key, memberOf(globalNamed(owner), key)] as const),
    );
  const methods = new Map(membersOf(builtins));
  for (const [key, feature] of [...membersOf(builtins), ...membersOf(api)]) {
    if (feature && whoLacks(feature).length === 0) methods.delete(key);
  }
  return methods;
}

/** Each node, with the syntax that it stands for. */
function nodesOf(code: string) {
  const nodes = [];
  fullAncestor(parse(code, { ecmaVersion: EDITION, sourceType: "module" }), (node, _, around) => {
    nodes.push({ node, syntax: syntaxOf(node, around) });
  });
  return nodes;
}

/** Checks minified scripts, given by name, that run together. */
export function faultsInBuilt(scripts: Record<string, string>): Fault[] {
  const faults: Fault[] = [];
  const parsed = Object.entries(scripts).map(([file, code]) => {
    try {
      return { file, nodes: nodesOf(code) };
    } catch (error) {
      faults.push({ feature: "syntax", file, lackedBy: [error.message] });
      return { file, nodes: [] };
    }
  });
  const methods = newMethods();
  // A method of this name is then taken to be the script's own.
  for (const { node } of parsed.flatMap(({ nodes }) => nodes)) {
    methods.delete((node.key ?? node.left?.property)?.name);
  }
  const usedBy = ({ node, syntax }) => [
    syntax,
    pathOf(node),
    methods.get(node.callee?.property?.name),
  ];
  return faults.concat(parsed.flatMap(({ file, nodes }) => faultsOf(file, nodes.flatMap(usedBy))));
}
