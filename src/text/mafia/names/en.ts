import type { RoleId, Side, Theme } from "../../../games/mafia/rules.ts";

export interface RoleWords {
  /** As printed on the card. */
  readonly title: string;
  /** To end "Ann was …". */
  readonly one: string;
  /** To follow a count of two or more. */
  readonly many: string;
  /** The playing card that stands for the role. */
  readonly card: string;
}

export interface ThemeWords {
  readonly roles: Readonly<Record<RoleId, RoleWords>>;
  readonly sides: Readonly<Record<Side, string>>;
}

const role = (title: string, one: string, many: string, card: string): RoleWords => ({
  title,
  one,
  many,
  card,
});

/** As a host would say it: "1 Killer", "5 Townspeople", "1 of the Felt". */
export function countOf({ title, one, many }: RoleWords, count: number): string {
  if (count === 1 && !many.startsWith("of ")) return `1 ${title}`;
  // A table's own name has no plural that we know.
  return one === many ? `${count} playing ${title}` : `${count} ${many}`;
}

const townsperson = role("Townsperson", "a Townsperson", "Townspeople", "number card");
const healer = role("Healer", "a Healer", "Healers", "Ace");
const mafia = role("Mafia", "one of the Mafia", "Mafia", "Jack");
const detective = role("Detective", "a Detective", "Detectives", "King");

export const en: Readonly<Record<Theme, ThemeWords>> = {
  killer: {
    roles: {
      mafia: role("Killer", "a Killer", "Killers", "black Queen"),
      detective: role("Police", "the Police", "Police", "red King"),
      healer,
      townsperson,
    },
    sides: { mafia: "the Killers", town: "the town" },
  },
  werewolf: {
    roles: {
      mafia: role("Werewolf", "a Werewolf", "Werewolves", "black Queen"),
      detective: role("Psychic", "a Psychic", "Psychics", "red King"),
      healer,
      townsperson,
    },
    sides: { mafia: "the Werewolves", town: "the village" },
  },
  mob: {
    roles: {
      mafia,
      detective,
      healer: { ...healer, card: "Ace of Hearts" },
      townsperson: role("The Mob", "one of the Mob", "of the Mob", "low black card"),
    },
    sides: { mafia: "the Mafia", town: "the Mob" },
  },
  "midnight-crew": {
    roles: {
      mafia: role("Midnight Crew", "one of the Midnight Crew", "of the Midnight Crew", "Jack"),
      detective: role("Problem Sleuth", "Problem Sleuth", "Problem Sleuths", "Ace"),
      healer: role("John Egbert", "John Egbert", "John Egberts", "King"),
      townsperson: role("The Felt", "one of the Felt", "of the Felt", "number card"),
    },
    sides: { mafia: "the Midnight Crew", town: "the Felt" },
  },
  classic: {
    roles: { mafia, detective, healer: role("Doctor", "a Doctor", "Doctors", "Ace"), townsperson },
    sides: { mafia: "the Mafia", town: "the town" },
  },
};
