// The CSS that is not in a stylesheet: in a component's `style`, and in a drawing.
import ts from "typescript";

const hyphenated = (name) => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);

function everyNode(node, found = []) {
  found.push(node);
  ts.forEachChild(node, (child) => void everyNode(child, found));
  return found;
}

/** A value as far as it is written out. Whatever is computed counts as 0. */
function writtenValue(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (!ts.isTemplateExpression(node)) return "0";
  return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
    .map(({ text }) => text)
    .join("0");
}

/** The declarations that a component sets, by a `style` attribute or as `element.style.x = y`. */
export function inlineStylesOf(name, source) {
  const nodes = everyNode(ts.createSourceFile(name, source, ts.ScriptTarget.Latest, true));
  const declared = (node) =>
    nodes
      .filter((each) => ts.isVariableDeclaration(each) && each.name.text === node.text)
      .flatMap(({ initializer }) => initializer ?? []);
  const attributes = nodes
    .filter((node) => ts.isJsxAttribute(node) && node.name.text === "style")
    .map(({ initializer }) => initializer.expression ?? initializer)
    .flatMap((value) => (ts.isIdentifier(value) ? declared(value) : value));
  const written = attributes
    .flatMap((value) => everyNode(value))
    .filter((node) => ts.isPropertyAssignment(node) || ts.isShorthandPropertyAssignment(node))
    .map((node) => [node.name.text, node.initializer ?? node]);
  const assigned = nodes
    .filter((node) => ts.isBinaryExpression(node) && /\.style\.\w+$/.test(node.left.getText()))
    .map(({ left, right }) => [left.name.text, right]);
  return [
    ...attributes.filter(ts.isStringLiteralLike).map(writtenValue),
    ...[...written, ...assigned].map(
      ([key, value]) => `${hyphenated(key)}: ${writtenValue(value)}`,
    ),
  ];
}

/** A drawing's `style` elements and attributes, as one stylesheet. */
export function stylesOfDrawing(svg) {
  const sheets = [...svg.matchAll(/<style[^>]*>(.*?)<\/style>/gs)].map(([, css]) => css);
  const inline = [...svg.matchAll(/\sstyle=(["'])(.*?)\1/gs)].map(([, , css]) => `svg{${css}}`);
  return [...sheets, ...inline].join("\n");
}
