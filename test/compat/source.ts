// Finds what the source takes from the browser. Types tell a canvas's `roundRect` from our own.
import { relative } from "node:path";
import ts from "typescript";
import { root } from "../../scripts/stamps.js";
import {
  type Fault,
  type Feature,
  faultsOf,
  globalNamed,
  lookbehindIn,
  memberOf,
} from "./support.ts";

/** `ReadonlyArray` and `ArrayConstructor` are both Array in the data. */
function interfaceNamed(typeName: string): Feature | undefined {
  const name = typeName.replace(/^Readonly|Constructor$/, "").replace(/.+Iterator$/, "Iterator");
  return globalNamed(name) ?? memberOf(globalNamed("Intl"), name);
}

/** The data files each option under its function, at some depth. */
function optionOf({ name, data }: Feature, key: string): Feature | undefined {
  const groups = [data, data[name.split(".").at(-1)]].flatMap((each) => [
    each,
    each?.options_parameter,
  ]);
  const found = groups.map((group) => group?.[`options_${key}_parameter`]).find(Boolean);
  return found && { name: `${name}.${key}`, data: found };
}

/** Checks these files, and all of ours that they import. */
export function faultsInSource(entries: string[]): Fault[] {
  const { config } = ts.readConfigFile(`${root}/tsconfig.json`, ts.sys.readFile);
  const program = ts.createProgram(
    entries,
    ts.parseJsonConfigFileContent(config, ts.sys, root).options,
  );
  const checker = program.getTypeChecker();

  function namesOf(type: ts.Type): string[] {
    if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
    const bases = type.isClassOrInterface() ? checker.getBaseTypes(type) : [];
    return [type.symbol?.name ?? "", ...bases.flatMap(namesOf)];
  }

  function featureOf(symbol: ts.Symbol | undefined, holder?: ts.Node): Feature | undefined {
    const declared = symbol?.declarations?.find((each) =>
      program.isSourceFileDefaultLibrary(each.getSourceFile()),
    );
    if (!declared) return undefined;
    const owner = ts.findAncestor(declared.parent, (node) => "name" in node);
    if (!owner) return globalNamed(symbol.name);
    // The types put some members in a mixin, where the data has the interface that includes it.
    const holders = holder ? namesOf(checker.getTypeAtLocation(holder)) : [];
    return [owner.name.text, ...holders]
      .map((name) => memberOf(interfaceNamed(name), symbol.name))
      .find(Boolean);
  }

  function named(node: ts.Node): Feature | undefined {
    if (ts.isPropertyAccessExpression(node)) {
      return featureOf(checker.getSymbolAtLocation(node.name), node.expression);
    }
    if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
      const key = (node.propertyName ?? node.name).getText();
      return featureOf(checker.getTypeAtLocation(node.parent).getProperty(key), node.parent);
    }
    const isAlone = ts.isIdentifier(node) && node.parent.name !== node;
    return isAlone ? featureOf(checker.getSymbolAtLocation(node)) : undefined;
  }

  function usedBy(node: ts.Node): (Feature | undefined)[] {
    if (ts.isJsxAttribute(node) && /^[a-z]/.test(node.parent.parent.tagName.getText())) {
      return [memberOf(globalNamed("HTMLElement"), node.name.getText())];
    }
    if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
      const called = node.expression.getText().endsWith("addEventListener")
        ? memberOf(globalNamed("EventTarget"), "addEventListener")
        : named(node.expression);
      if (!called) return [];
      const options = (node.arguments ?? []).filter(ts.isObjectLiteralExpression);
      return options.flatMap(({ properties }) =>
        properties.map(({ name }) => optionOf(called, name?.getText())),
      );
    }
    return [ts.isLiteralExpression(node) ? lookbehindIn(node.text) : named(node)];
  }

  function featuresIn(node: ts.Node, found: (Feature | undefined)[] = []) {
    if (ts.isTypeNode(node)) return found;
    found.push(...usedBy(node));
    ts.forEachChild(node, (child) => void featuresIn(child, found));
    return found;
  }

  return program
    .getSourceFiles()
    .filter((file) => !file.isDeclarationFile)
    .flatMap((file) => faultsOf(relative(root, file.fileName), featuresIn(file)));
}
