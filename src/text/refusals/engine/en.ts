import type { Allowed, EngineReason, Reason } from "../../../engine/refusal.ts";
import { listOf, type Wording } from "../../language.ts";

/** Puts the refusal behind this one into words. */
type Explain = (cause: Reason) => string;

function described(allowed: Allowed): string {
  switch (allowed.kind) {
    case "flag":
      return "true or false";
    case "choice":
      return listOf("en", allowed.values, "or");
    case "count":
      return `a whole number from ${allowed.least} to ${allowed.most}`;
    case "text":
      return `text of 1 to ${allowed.most} characters`;
    case "order":
      return `a list of any of ${listOf("en", allowed.values)}, at most once each`;
    case "share":
      return 'a count of 1 or more, a share such as "1/3", or a table such as {7: 2, 16: 3}';
    case "group":
      return `a table with any of ${listOf("en", allowed.keys)}`;
  }
}

export const en: Wording<EngineReason, Explain> = {
  "rules-shape": () => "Rules must be a preset's id, or an object of switches that extends one.",
  "unknown-preset": ({ name, allowed }) =>
    `There is no preset called "${name}". Choose ${listOf("en", allowed, "or")}.`,
  "unknown-switch": ({ key, allowed }) =>
    `There is no switch called "${key}". The switches are ${listOf("en", allowed)}.`,
  "bad-switch": ({ key, value, allowed }) =>
    `"${key}" cannot be ${value}. It takes ${described(allowed)}.`,
  "unknown-level": ({ level, allowed }) =>
    `A bot's level cannot be ${level}. Choose ${listOf("en", allowed, "or")}.`,
  "bad-file": ({ words }) => words,
  "players-shape": () => "The players must be a list of names.",
  "seed-shape": () => "The seed must be text.",
  "move-shape": ({ field }) =>
    field ? `This move's "${field}" is missing or wrong.` : "A move must be an object with a type.",
  "text-too-long": ({ most }) => `That is too long. Keep it to ${most} characters.`,
  "no-such-seat": ({ seats }) => `There is no such seat. They run from 0 to ${seats - 1}.`,
  "match-over": () => "The game is over.",
  "step-passed": () => "Too late for that: the game has moved on.",
  "record-shape": ({ field }) =>
    field ? `This record's "${field}" is missing or wrong.` : "This is not a Parlour record.",
  "record-too-new": ({ field, found, known }) =>
    `This record is from a later Parlour (its ${field} is ${found}, and this one reads up to ` +
    `${known}). Update Parlour to open it.`,
  "record-setup": ({ cause }, explain) => `This record's game cannot be dealt. ${explain(cause)}`,
  "record-move": ({ number, cause }, explain) =>
    `Move ${number} of this record is illegal. ${explain(cause)}`,
};
