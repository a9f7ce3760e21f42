// The JSON Schema of a clean rules file, made from the games' switches. Its test writes it out.

import type { Game } from "../engine/game.ts";
import { range } from "../engine/plain.ts";
import { FRACTION, MOST_PLAYERS, type Switch, type Switches } from "../engine/switches.ts";
import { GAMES } from "../games/index.ts";
import { resolveRules } from "../games/rules.ts";
import { switchWords } from "../text/rules/switches.ts";

type Schema = Readonly<Record<string, unknown>>;

export function rulesSchema(): Schema {
  return {
    $schema: "http://json-schema.org/draft-07/schema#",
    title: "Parlour house rules",
    description: "Changes to a preset (`extends`), or the switches of a game (`game`).",
    type: "object",
    anyOf: GAMES.map(gameSchema),
    definitions: { cards: { anyOf: countsFrom(0) } },
  };
}

function gameSchema(game: Game): Schema {
  const isDefault = resolveRules({}).game === game;
  return {
    title: game.id,
    properties: {
      $schema: { type: "string" },
      extends: { description: "The preset to start from", enum: Object.keys(game.presets) },
      game: { const: game.id },
      ...propertiesOf(game, game.switches, ""),
    },
    additionalProperties: false,
    ...(!isDefault && { anyOf: [{ required: ["extends"] }, { required: ["game"] }] }),
  };
}

function propertiesOf(game: Game, switches: Switches, path: string): Schema {
  return Object.fromEntries(
    Object.entries(switches).map(([name, spec]) => {
      const description = switchWords("en", game.id, path + name)?.label;
      return [name, { description, ...schemaOf(game, spec, path + name) }];
    }),
  );
}

function schemaOf(game: Game, spec: Switch, key: string): Schema {
  switch (spec.kind) {
    case "flag":
      return { type: "boolean" };
    case "choice":
      return { enum: spec.values };
    case "count":
      return { type: "integer", minimum: spec.least, maximum: spec.most };
    case "text":
      return { type: "string", pattern: "\\S", maxLength: spec.most };
    case "order":
      return { type: "array", items: { enum: spec.values }, uniqueItems: true };
    case "share":
      return { anyOf: [...countsFrom(1), { type: "string", pattern: FRACTION.source }] };
    case "cards":
      return { $ref: "#/definitions/cards" };
    case "group": {
      const properties = propertiesOf(game, spec.switches, `${key}.`);
      return { type: "object", properties, additionalProperties: false };
    }
  }
}

/** A count, or a table from table size to count. */
function countsFrom(least: number): Schema[] {
  const count = { type: "integer", minimum: least, maximum: MOST_PLAYERS };
  const sizes = range(MOST_PLAYERS).map((size) => size + 1);
  const propertyNames = { pattern: `^(${sizes.join("|")})$` };
  return [count, { type: "object", minProperties: 1, propertyNames, additionalProperties: count }];
}
