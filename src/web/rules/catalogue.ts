// How the home page arranges the presets. It names them only, so that it loads no game.

/** The groups, simplest first, each with its games. */
export const GROUPS = [
  ["first", ["classic", "simple-werewolf", "mafia-vs-mob"]],
  ["cards", ["reversal"]],
  ["customs", ["dorm-mafia", "killer-in-the-night", "werewolf", "midnight-crew"]],
  ["cast", ["jinro", "city", "village", "langrensha", "masquerade"]],
] as const;

/** The other boards of a game, which share its tile. */
export const BOARDS: Readonly<Record<string, readonly string[]>> = {
  langrensha: ["langrensha-9", "langrensha-guard"],
};
