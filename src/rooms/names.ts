import { LIMITS } from "./limits.ts";
import { refuse } from "./refusals.ts";

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}]/gu;
/** Invisible, but they shape emoji, flags and some scripts, so the name as shown keeps them. */
const SHAPING = /\p{Join_Control}|\p{Variation_Selector}|[\u{E0020}-\u{E007F}]/u;
/** The blank Braille cell is no space to Unicode, though it is to the eye. */
const SPACES = /(?:[^\S\uFEFF]|\u2800)+/gu;
/** Room for twenty-four of the longest emoji, and not for a tower of accents. */
const MOST_CODE_UNITS = 400;

const tidy = (name: string): string => name.replace(SPACES, " ").trim();

/** Names that differ only by case, spacing, width or invisible characters share a likeness. */
export function likeness(name: string): string {
  const visible = name.replace(SPACES, " ").replace(INVISIBLE, "");
  return tidy(visible.normalize("NFKC").toLowerCase().toUpperCase().normalize("NFKC"));
}

/** Without accents, spaces or punctuation, of which U+02BC, an apostrophe, counts as a letter. */
export function lettersOf(name: string): string {
  return likeness(name)
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]|\u02BC/gu, "");
}

/** Turns unchecked input into a name as it will be shown. */
export function checkName(input: unknown): string {
  if (typeof input !== "string") throw refuse("blank-name");
  const spaced = input.replace(SPACES, " ");
  const name = tidy(spaced.replace(INVISIBLE, (mark) => (SHAPING.test(mark) ? mark : "")));
  // First, since normalising a run of accents takes the square of its length.
  if (name.length > MOST_CODE_UNITS) throw refuse("long-name");
  if (!/[^\p{M}\s]/u.test(likeness(name))) throw refuse("blank-name");
  const characters = [...new Intl.Segmenter().segment(name)];
  if (characters.length > LIMITS.nameCharacters) throw refuse("long-name");
  return name.normalize("NFC");
}
