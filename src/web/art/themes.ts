/** Whether a theme is set among cottages and wolves, not in the city. */
export function inVillage(theme: string | undefined): boolean {
  return theme === "werewolf" || theme === "village";
}
