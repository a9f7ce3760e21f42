import { PRESET_IDS, resolveRules } from "../../games/rules.ts";
import { sizesFor } from "../../games/sizes.ts";
import { listOf } from "../../text/language.ts";
import { presetWords } from "../../text/rules/presets.ts";
import { titleOf } from "../../text/rules/title.ts";
import { tonightsRules } from "../../text/rules/tonight.ts";
import { loadRules } from "./load-rules.ts";
import { columns, mistake, printJson, printLines } from "./print.ts";

export interface RulesOptions {
  readonly players?: number;
  readonly json?: true;
  readonly yaml?: true;
}

export function listPresets({ players, json, yaml }: RulesOptions): void {
  if (yaml) throw mistake("--yaml needs rules to print, as in: parlour rules classic --yaml");
  const presets = PRESET_IDS.map((id) => {
    const { game, rules } = resolveRules(id);
    return { id, ...presetWords("en", id), players: sizesFor(game, rules), rules };
  }).filter((preset) => players === undefined || preset.players.includes(players));
  if (presets.length === 0) throw mistake(`No preset is for a table of ${players}.`);
  if (json) {
    printJson(presets);
    return;
  }
  const rows = presets.map(({ id, players, blurb }) => [id, spanOf(players), blurb]);
  printLines([
    ...columns([["Preset", "Players"], ...rows]),
    "",
    "To read one in full: parlour rules PRESET",
  ]);
}

function spanOf(sizes: readonly number[]): string {
  return sizes.length > 2
    ? `${sizes[0]} to ${sizes.at(-1)}`
    : listOf("en", sizes.map(String), "or");
}

export async function explainRules(typed: string, options: RulesOptions): Promise<void> {
  const { rules } = await loadRules(typed, options.players);
  if (options.json) {
    printJson(rules);
  } else if (options.yaml) {
    const { writeRulesFile } = await import("../../rules-file/write.ts");
    process.stdout.write(writeRulesFile(rules));
  } else {
    const sections = tonightsRules("en", rules, options.players);
    printLines([
      titleOf("en", rules),
      ...sections.flatMap(({ title, lines }) => ["", title, ...lines.map((line) => `  ${line}`)]),
    ]);
  }
}
