// A screen asks its game, and decides no rule itself. A rule is written from a switch, from what a
// role declares or from an id, so this finds every use that a screen makes of those.

import { relative } from "node:path";
import ts from "typescript";
import { beforeAll, expect, it } from "vitest";
import { root } from "../../scripts/stamps.js";
import { ROLE_IDS } from "../games/mafia/rules.ts";
import { CARDS } from "../games/reversal/cards.ts";

/** Any screen may read these. They name a thing or give its look, and no play turns on them. */
const LABELS = ["game", "name", "names", "theme", "narration", "side", "act"];

/**
 * What each file reads besides, to pick words, a picture or a control. If a screen needs to know who
 * may act, who dies or what a vote comes to, add a function to its game and no line here.
 */
const READS = {
  "games/mafia/Guide.tsx": "ending start",
  "games/mafia/beats/Death.tsx": "whenLynched",
  "games/mafia/card/CardFace.tsx": "powers uses",
  "games/mafia/coach/advice.ts": "whenLynched",
  "games/mafia/coach/learner.ts": "claims inPack whenLynched",
  "games/mafia/coach/night.ts": "effect joint learns reports",
  "games/mafia/coach/secrets.ts": "hearsTheLynched seems",
  "games/mafia/coach/table.ts": "effect seems",
  "games/mafia/console/script/night.ts": "joint",
  "games/mafia/console/script/powers.ts": "atVictim watch",
  "games/mafia/console/script/turns.ts": "shoots",
  "games/mafia/parts/Tally.tsx": "ballot",
  "games/mafia/steps/Vote.tsx": "ballot",
  "games/mafia/story/chapters.ts": "shoots",
  "games/mafia/strip/deeds.ts": "joint learns pair powers reports",
  "games/mafia/strip/lines.ts": "joint shoots",
  "games/mafia/strip/prompt.ts": "uses",
  "games/reversal/Guide.tsx": "curse red",
  "games/reversal/Paper.tsx": "curse finalPairs red seating",
  "rules/DeckBuilder.tsx": "minPlayers",
  "rules/GameCards.tsx": "minPlayers",
  "rules/KeptCards.tsx": "minPlayers",
  "rules/RulesEditor.tsx": "minPlayers",
  "rules/link.ts": "roles",
};

/** The cards that are named, all for a picture or for a line of the guide. */
const NAMED = {
  "games/reversal/Guide.tsx": "curse red",
  "games/reversal/Lessons.tsx":
    "character-1 character-7 event-1 exchange location-1 time-1 time-2 time-6",
  "games/reversal/Paper.tsx": "black curse red",
};

const DECLARED_IN = {
  "games/mafia/rules.ts": ["MafiaRules"],
  "games/mafia/roles/role.ts": ["Role", "Power"],
  "games/reversal/rules.ts": ["ReversalRules"],
};

const reads = {};
const named = {};

function isDeclaredByAGame(symbol) {
  return symbol?.declarations?.some((declaration) =>
    DECLARED_IN[pathOf(declaration.getSourceFile(), "src")]?.includes(
      declaration.parent.name?.text,
    ),
  );
}

function pathOf({ fileName }, folder) {
  return relative(`${root}/${folder}`, fileName).replaceAll("\\", "/");
}

/** The field that a node reads, or the id that it gives as a key, and the type that has it. */
function fieldAt(checker, node) {
  if (ts.isPropertyAccessExpression(node)) {
    return { key: node.name.text, holder: checker.getTypeAtLocation(node.expression) };
  }
  if (ts.isElementAccessExpression(node) && ts.isStringLiteral(node.argumentExpression)) {
    return {
      key: node.argumentExpression.text,
      holder: checker.getTypeAtLocation(node.expression),
    };
  }
  if (ts.isBindingElement(node) && ts.isObjectBindingPattern(node.parent)) {
    const { text: key } = node.propertyName ?? node.name;
    return { key, holder: checker.getTypeAtLocation(node.parent) };
  }
  if (ts.isPropertyAssignment(node) && isId(node.name.text)) {
    return { key: node.name.text, holder: checker.getContextualType(node.parent) };
  }
  return {};
}

function isId(word) {
  return ROLE_IDS.includes(word) || CARDS.includes(word);
}

/** These have other meanings too, and count only where the types say that a role or a card is meant. */
const HOMONYMS = ["mafia", "detective", "cursed", "red", "black", "pass", "reverse"];

/** Whether some words are the ids of roles or cards. Only a list of those has these. */
function areIds(words) {
  return words.includes("townsperson") || words.includes("designate");
}

function idAt(checker, node) {
  if (ts.isStringLiteralLike(node) && isId(node.text)) {
    const type = checker.getContextualType(node) ?? typeComparedWith(checker, node);
    const words = type?.isUnion() ? type.types.map(({ value }) => value) : [];
    return !HOMONYMS.includes(node.text) || areIds(words) ? node.text : undefined;
  }
  const { key, holder } = fieldAt(checker, node);
  if (!isId(key)) return undefined;
  const keys = holder?.getNonNullableType().getProperties() ?? [];
  return !HOMONYMS.includes(key) || areIds(keys.map(({ name }) => name)) ? key : undefined;
}

function typeComparedWith(checker, node) {
  const { parent } = node;
  if (ts.isCaseClause(parent)) return checker.getTypeAtLocation(parent.parent.parent.expression);
  if (!ts.isBinaryExpression(parent)) return undefined;
  return checker.getTypeAtLocation(parent.left === node ? parent.right : parent.left);
}

function note(found, file, word) {
  found[file] = [...new Set([...(found[file]?.split(" ") ?? []), word])].sort().join(" ");
}

beforeAll(() => {
  const { config } = ts.readConfigFile(`${root}/tsconfig.json`, ts.sys.readFile);
  const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const screens = fileNames.filter((name) => /\/src\/web\/(?!art\/)/.test(name));
  const program = ts.createProgram(screens, options);
  const checker = program.getTypeChecker();
  for (const source of screens.map((name) => program.getSourceFile(name))) {
    const file = pathOf(source, "src/web");
    const visit = (node) => {
      const { key, holder } = fieldAt(checker, node);
      const field = key && holder?.getNonNullableType().getProperty(key);
      if (isDeclaredByAGame(field) && !LABELS.includes(key)) note(reads, file, key);
      const id = idAt(checker, node);
      if (id) note(named, file, id);
      ts.forEachChild(node, visit);
    };
    visit(source);
  }
});

it("reads a switch, or what a role declares, only where that is listed", () => {
  expect(reads).toEqual(READS);
});

it("names no role outside the art, and a card only where that is listed", () => {
  expect(named).toEqual(NAMED);
});
