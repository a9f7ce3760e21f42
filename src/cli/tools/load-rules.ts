import { existsSync } from "node:fs";
import { PRESET_IDS, type Resolved, resolveRules } from "../../games/rules.ts";
import { objectionTo, objectionToAll } from "../../games/sizes.ts";
import { probablyMeant, spelt } from "../../rules-file/spelling.ts";
import { listOf } from "../../text/language.ts";
import { explain } from "../../text/refusals.ts";
import { fromFile } from "./files.ts";
import { mistake } from "./print.ts";

/**
 * The one place where a name may be a path: it was typed on this machine's own command line. The
 * rules must be playable by `players` or, without a head count, by some number.
 */
export async function loadRules(typed: string, players?: number): Promise<Resolved> {
  const { game, rules } = resolveRules(await rulesNamed(typed));
  const toAll = objectionToAll(game, rules);
  if (toAll) throw mistake(`No table can play these rules. ${explain(toAll.reason)}`);
  const objection = players !== undefined && objectionTo(game, rules, players);
  if (objection) throw mistake(explain(objection.reason));
  return { game, rules };
}

async function rulesNamed(typed: string): Promise<unknown> {
  if (PRESET_IDS.includes(typed)) return typed;
  if (existsSync(typed) || /[./\\]/.test(typed)) {
    const { MOST_RULES_BYTES, readRulesFile } = await import("../../rules-file/read.ts");
    return fromFile(typed, MOST_RULES_BYTES, (bytes, onNote) => readRulesFile(bytes, "en", onNote));
  }
  const preset = spelt(typed, PRESET_IDS);
  if (preset) return preset;
  const meant = probablyMeant(typed, PRESET_IDS);
  throw mistake(
    `There is no preset or file called "${typed}". ` +
      (meant ? `Did you mean "${meant}"? ` : "") +
      `The presets are ${listOf("en", PRESET_IDS)}.`,
  );
}
