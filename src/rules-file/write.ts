import { Document, isCollection, isMap, isScalar, visit } from "yaml";
import { valueAt } from "../games/changes.ts";
import type { Rules } from "../games/index.ts";
import { gameOf } from "../games/rules.ts";
import type { Language } from "../text/language.ts";
import { switchWords } from "../text/rules/switches.ts";

/**
 * YAML that names the game and every switch, and no preset: a preset may change, and saved rules
 * may not. A comment says what each switch is, and what else it takes.
 */
export function writeRulesFile(rules: Rules, language: Language = "en"): string {
  const { switches } = gameOf(rules);

  const names = ["game", ...Object.keys(switches)];
  const document = new Document(
    Object.fromEntries(names.map((name) => [name, valueAt(rules, name)])),
  );
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (!isScalar(key)) continue;
    const spec = switches[String(key.value)];
    const label = switchWords(language, rules.game, String(key.value))?.label;
    if (label) key.commentBefore = ` ${label}`;
    if (spec?.kind === "choice") key.commentBefore += ` (${spec.values.join(", ")})`;
    if (isCollection(value)) value.flow = spec?.kind !== "group";
  }
  // People's own words go in quotes and on one line, where nothing in them can be taken for YAML.
  visit(document, {
    Scalar(place, node): void {
      const isOwn = typeof node.value === "string" && /[^a-z\d/-]/.test(node.value);
      if (place === "value" && isOwn) node.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}
