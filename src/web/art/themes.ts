/** Whether a theme is set among cottages and wolves, not in the city. */
export function inVillage(theme: string | undefined): boolean {
  return theme === "werewolf" || theme === "village";
}

/**
 * Picks from a folder of drawings: the theme's own, or else the wolves' in a village, or else the
 * one that all themes share.
 */
export function themed(
  drawings: Readonly<Record<string, string>>,
  folder: string,
  name: string,
  theme: string | undefined,
): string | undefined {
  const within = (subfolder: string): string | undefined =>
    drawings[`./${folder}/${subfolder}${name}.svg`];
  const wolves = inVillage(theme) ? within("werewolf/") : undefined;
  const own = theme ? within(`${theme}/`) : undefined;
  return own ?? wolves ?? within("");
}
