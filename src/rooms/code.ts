/** No vowels, so that no code spells a word, and nothing that reads as another letter. */
export const CODE_LETTERS = "BCDFHJKMNPRSTVWXZ";
export const CODE_LENGTH = 5;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** Without case, spaces or hyphens. */
export function lettersIn(typed: string): string {
  return typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
}

/** A room's code as it may be typed, in any case and with spaces; null if it cannot be one. */
export function readCode(typed: unknown): string | null {
  if (typeof typed !== "string") return null;
  const code = lettersIn(typed);
  return CODE.test(code) ? code : null;
}
