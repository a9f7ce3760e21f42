/** A short sound that marks a moment. */
export type Sting =
  | "deal"
  | "night"
  | "watch"
  | "dawn"
  | "death"
  | "grief"
  | "shot"
  | "duel"
  | "confession"
  | "pardon"
  | "election"
  | "vote"
  | "flip"
  | "handshake"
  | "truth"
  | "victory";

/** Something for the narrator to say. The whole room hears it, so it holds public facts only. */
export interface Line {
  /** The same for as long as the line is the same, and never used for another in its room. */
  readonly id: string;
  readonly text: string;
  readonly sting?: Sting;
  /** Said even if the game has moved on before its turn. */
  readonly insists?: true;
  /** Silence to keep afterwards. */
  readonly pauseMs?: number;
}

/** Engines cut an utterance off after about fifteen seconds. */
const LONGEST_MS = 9000;
const MS_A_LETTER = 62;
const MS_A_SYLLABLE = 210;
const SYLLABLES = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu;

/** About how long some text takes to say. */
export function speakingMs(text: string): number {
  const syllables = text.match(SYLLABLES)?.length ?? 0;
  return syllables * MS_A_SYLLABLE + (text.length - syllables) * MS_A_LETTER;
}

/** Text in pieces that an engine will say whole. */
export function sentencesOf(text: string): string[] {
  // A voice may stumble at the mark that tells a screen where a long word can break.
  return text
    .replaceAll("\u00ad", "")
    .replace(/([.!?…](?:["“”’]|\s?»)?)\s+(?!»)|([。！？]+[”」』]?)/gu, "$1$2\n")
    .split("\n")
    .flatMap(shortened)
    .map((sentence) => sentence.trim())
    .filter((sentence) => /[\p{L}\p{N}]/u.test(sentence));
}

/** Only a player's own words run so long. They break at the last gap before the middle. */
function shortened(sentence: string): string[] {
  if (speakingMs(sentence) <= LONGEST_MS) return [sentence];
  const letters = [...sentence];
  const middle = Math.ceil(letters.length / 2);
  const gap = letters.slice(0, middle).findLastIndex((letter) => /[\s，、；]/u.test(letter));
  const cut = gap > middle / 2 ? gap + 1 : middle;
  return [letters.slice(0, cut).join(""), letters.slice(cut).join("")].flatMap(shortened);
}

/** FNV-1a, stirred at the end so that texts which differ in their last letter land far apart. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  }
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}
