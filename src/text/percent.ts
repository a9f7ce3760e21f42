import type { Language } from "./language.ts";
import { ABOUT } from "./messages/languages.ts";

/** Never rounds a chance to 0% or 100%, which would say that it cannot happen, or must. */
export function percent(share: number, decimals: number = 0): string {
  const least = 1 / 10 ** decimals;
  const rounded = (100 * share).toFixed(decimals);
  if (share > 0 && Number(rounded) === 0) return `<${least}%`;
  if (share < 1 && Number(rounded) === 100) return `>${100 - least}%`;
  return `${rounded}%`;
}

/** The same in whole numbers, with the space that some languages put before the sign. */
export function percentIn(language: Language, share: number): string {
  const pattern = (0).toLocaleString(ABOUT[language].region, { style: "percent" });
  return pattern.replace("0", percent(share).slice(0, -1));
}
