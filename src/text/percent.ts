/** Never rounds a chance to 0% or 100%, which would say that it cannot happen, or must. */
export function percent(share: number, decimals: number = 0): string {
  const least = 1 / 10 ** decimals;
  const rounded = (100 * share).toFixed(decimals);
  if (share > 0 && Number(rounded) === 0) return `<${least}%`;
  if (share < 1 && Number(rounded) === 100) return `>${100 - least}%`;
  return `${rounded}%`;
}
