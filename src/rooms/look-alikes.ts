// Names that the eye cannot tell apart. Unicode's table of them is 29 kB on the wire, so nothing
// that a guest's page loads may import this.
import unhomoglyph from "unhomoglyph";
import { lettersOf, likeness } from "./names.ts";

/** Within one of these, readers tell apart what the table does not: Amy and Arny, 王土 and 王士. */
const ALPHABETS = [
  /^[A-Z\d]*$/,
  /^[\p{scx=Cyrillic}\d]*$/u,
  /^[\p{scx=Greek}\d]*$/u,
  /^[\p{scx=Arabic}\d]*$/u,
  /^[\p{scx=Hebrew}\d]*$/u,
  /^[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\d]*$/u,
];

/** What UTS #39 calls a skeleton. */
const outline = (name: string): string => unhomoglyph(name.normalize("NFD")).normalize("NFD");

/** All that a comparison needs of a name. It is slow to make, for one with many accents. */
export interface Looks {
  readonly letters: string;
  readonly asTyped: string;
  readonly asCapitals: string;
}

export function looksOf(name: string): Looks {
  return {
    letters: lettersOf(name),
    asTyped: likeness(outline(name)),
    asCapitals: outline(likeness(name)),
  };
}

export function areAlike(one: Looks, other: Looks): boolean {
  const [a, b] = [one.letters, other.letters];
  if (a !== b && ALPHABETS.some((alphabet) => alphabet.test(a) && alphabet.test(b))) return false;
  // Some letters are alike only as they were typed, and some only as capitals.
  return one.asTyped === other.asTyped || one.asCapitals === other.asCapitals;
}

export function looksAlike(one: string, other: string): boolean {
  return areAlike(looksOf(one), looksOf(other));
}

/** O'Dell and O’Dell: one name, from two keyboards. */
export function isRetyped(one: string, other: string): boolean {
  return lettersOf(one) === lettersOf(other) && looksAlike(one, other);
}
