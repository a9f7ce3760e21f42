import { LIMITS } from "./limits.ts";
import { refuse } from "./refusals.ts";
import type { MemberId, Room } from "./room.ts";

const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Cc}\p{Cs}]/gu;
/** Invisible, but they shape emoji, flags and some scripts, so the name as shown keeps them. */
const SHAPING = /\p{Join_Control}|\p{Variation_Selector}|[\u{E0020}-\u{E007F}]/u;
/** The blank Braille cell is no space to Unicode, though it is to the eye. */
const SPACES = /(?:[^\S\uFEFF]|\u2800)+/gu;
/** Room for twenty-four of the longest emoji, and not for a tower of accents. */
const MOST_CODE_UNITS = 400;

// biome-ignore format: a plain list reads best in rows
const BOT_NAMES = [
  "Barnaby", "Clemence", "Digby", "Eulalia", "Fitzroy", "Griselda", "Horatio", "Isolde",
  "Jethro", "Keziah", "Lucan", "Minerva", "Norbert", "Odile", "Peregrine", "Quilla",
  "Rufus", "Saffron", "Thaddeus", "Ulrica", "Valerian", "Winifred", "Xerxes", "Yseult",
  "Zebedee", "Ambrose", "Bathsheba", "Crispin", "Drusilla", "Ebenezer", "Fenella", "Gulliver",
  "Hester", "Ignatius", "Jemima", "Kenelm", "Lavinia", "Montague", "Nerissa", "Osbert",
];

const tidy = (name: string): string => name.replace(SPACES, " ").trim();

/** Names that differ only by case, spacing, width or invisible characters share a likeness. */
export function likeness(name: string): string {
  const visible = name.replace(SPACES, " ").replace(INVISIBLE, "");
  return tidy(visible.normalize("NFKC").toLowerCase().toUpperCase().normalize("NFKC"));
}

/** Turns unchecked input into a name as it will be shown. */
export function checkName(input: unknown): string {
  if (typeof input !== "string") throw refuse("blank-name");
  const spaced = input.replace(SPACES, " ");
  const name = tidy(spaced.replace(INVISIBLE, (mark) => (SHAPING.test(mark) ? mark : "")));
  if (!/[^\p{M}\s]/u.test(likeness(name))) throw refuse("blank-name");
  if (name.length > MOST_CODE_UNITS) throw refuse("long-name");
  const characters = [...new Intl.Segmenter().segment(name)];
  if (characters.length > LIMITS.nameCharacters) throw refuse("long-name");
  return name.normalize("NFC");
}

/** A checked name that nobody but `owner` has. */
export function freeName(room: Room, input: unknown, owner?: MemberId): string {
  const name = checkName(input);
  if (takenIn(room, owner).has(likeness(name))) throw refuse("name-taken");
  return name;
}

export function botNames(room: Room, count: number): string[] {
  const taken = takenIn(room);
  const spares = BOT_NAMES.map((name) => `${name} II`);
  return [...BOT_NAMES, ...spares].filter((name) => !taken.has(likeness(name))).slice(0, count);
}

function takenIn({ members }: Room, owner?: MemberId): Set<string> {
  // One who has left may come back under their own name.
  const others = members.filter(({ id, gone, bot }) => id !== owner && (!gone || bot));
  return new Set(others.flatMap(({ name }) => (name === null ? [] : [likeness(name)])));
}
