// Finds the English messages that no code reads, by asking the type checker what each read means.
import { basename, dirname, resolve } from "node:path";
import ts from "typescript";

/**
 * `compiled` is the folder of compiled English, and the project is the one that `tsconfig` names.
 */
export function unusedMessages(tsconfig, compiled) {
  const { config } = ts.readConfigFile(tsconfig, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(tsconfig));
  const program = ts.createProgram(fileNames, options);
  const checker = program.getTypeChecker();
  const isEnglish = (file) => resolve(dirname(file.fileName)) === resolve(compiled);

  /** The properties that are read by name, and the groups that are handed on whole. */
  const used = new Set();
  const kindsOf = (type) => (type.isUnion() ? type.types : [type]);
  const groupsOf = (node) =>
    kindsOf(checker.getTypeAtLocation(node)).filter((type) =>
      type.symbol?.declarations?.some((made) => isEnglish(made.getSourceFile())),
    );
  function read(owner, keys) {
    for (const group of groupsOf(owner)) {
      for (const key of keys) used.add(group.getProperty(key)?.valueDeclaration);
    }
  }

  /** Code that takes a group as some looser type may read any message in it. */
  function isHandedOn(node) {
    const { parent } = node;
    if (ts.isSpreadAssignment(parent) || ts.isJsxSpreadAttribute(parent)) return true;
    // Of two groups with one shape, the checker remembers only the first.
    if (ts.isConditionalExpression(parent)) return true;
    if (ts.isVariableDeclaration(parent) && !parent.type) return false;
    const wanted = checker.getContextualType(node);
    return wanted !== undefined && checker.getTypeAtLocation(node) !== wanted;
  }

  function visit(node) {
    if (ts.isPropertyAccessExpression(node)) read(node.expression, [node.name.text]);
    if (ts.isElementAccessExpression(node)) {
      const key = checker.getTypeAtLocation(node.argumentExpression);
      const keys = kindsOf(checker.getBaseConstraintOfType(key) ?? key);
      read(
        node.expression,
        keys.map((each) => String(each.value)),
      );
    }
    if (ts.isBindingElement(node)) read(node.parent, [(node.propertyName ?? node.name).text]);
    if (ts.isExpression(node) && isHandedOn(node)) {
      for (const group of groupsOf(node)) used.add(group.symbol.valueDeclaration);
    }
    ts.forEachChild(node, visit);
  }

  function* unusedIn(group, path) {
    if (used.has(group)) return;
    for (const property of group.properties) {
      const keys = [...path, property.name.text];
      if (!used.has(property)) yield keys.join(".");
      else if (ts.isObjectLiteralExpression(property.initializer)) {
        yield* unusedIn(property.initializer, keys);
      }
    }
  }

  const files = fileNames.map((name) => program.getSourceFile(name));
  const isCompiled = (file) => resolve(file.fileName).startsWith(resolve(compiled, ".."));
  for (const file of files.filter((each) => !isCompiled(each))) visit(file);
  return files.filter(isEnglish).flatMap((file) =>
    [...unusedIn(file.statements.find(ts.isExportAssignment).expression, [])].map((key) => ({
      kind: "unused",
      where: `${basename(compiled)}/${basename(file.fileName, ".ts")}.json ${key}`,
      why: "No code reads it.",
    })),
  );
}
