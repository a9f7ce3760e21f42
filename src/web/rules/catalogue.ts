// How the home page arranges the presets. It names them only, so that it loads no game.
import type { Language } from "../../text/language.ts";
import { ABOUT } from "../../text/messages/languages.ts";

/** The groups, simplest first, each with its presets. */
const GROUPS = [
  ["first", ["classic", "simple-werewolf", "mafia-vs-mob"]],
  ["cards", ["reversal"]],
  ["customs", ["dorm-mafia", "killer-in-the-night", "werewolf", "midnight-crew"]],
  ["cast", ["jinro", "city", "village", "langrensha", "masquerade"]],
] as const;

type Group = readonly [name: (typeof GROUPS)[number][0] | "known", ids: readonly string[]];

/** The groups for a language. The game that its players know first leads, in a group of its own. */
export function groupsIn(language: Language): readonly Group[] {
  const known: string = ABOUT[language].game;
  const tiles: readonly string[] = GROUPS.flatMap(([, ids]) => ids);
  if (!tiles.slice(1).includes(known)) return GROUPS;
  const rest = GROUPS.map(([name, ids]): Group => [name, ids.filter((id) => id !== known)]);
  return [["known", [known]], ...rest.filter(([, ids]) => ids.length > 0)];
}

/** The other boards of a game, which share its tile. */
export const BOARDS: Readonly<Record<string, readonly string[]>> = {
  langrensha: ["langrensha-9", "langrensha-guard"],
};
