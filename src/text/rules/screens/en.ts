import type { Half } from "../../../games/mafia/rules.ts";
import { counted, listOf } from "../../language.ts";
import { countOf } from "../../mafia/names/en.ts";

const editor = {
  title: "House rules",
  startFrom: "Start from a preset",
  changes: (count: number): string => counted(count, "change"),
  undoChanges: "Back to the preset",
  use: "Use these rules",
  cancel: "Leave them as they were",
  leaveTitle: "Use the rules that you changed?",
  read: "In plain words",
  fairness: "Is it fair?",
  shelf: "Keep, share or load",
  fewer: (label: string): string => `${label}: one fewer`,
  more: (label: string): string => `${label}: one more`,
  earlier: (role: string): string => `Call ${role} earlier`,
  later: (role: string): string => `Call ${role} later`,
  counting: { count: "A number", share: "A share", table: "By table size" },
  number: "Number of mafia",
  part: "This many mafia",
  whole: "In every so many players",
  shareNow: (share: string): string => `${share} of the players, rounded down`,
  fromPlayers: "From this many players",
  thenMafia: "Mafia",
  inRow: (label: string, row: number): string => `${label}, row ${row}`,
  addRow: "Add a row",
  removeRow: (row: number): string => `Remove row ${row}`,
};

const shelf = {
  keep: "Keep in this browser",
  kept: "Kept in this browser",
  keptAs: (title: string): string => `Kept as “${title}”.`,
  notKept: "This browser would not store them. Save a file instead.",
  forget: (title: string): string => `Forget ${title}`,
  loaded: (title: string): string => `Loaded “${title}”.`,
  link: "A link to these rules",
  save: "Save to a file",
  load: "Load a file",
  unreadable: "That file could not be opened.",
  shared: "Rules that someone shared",
  host: "Host a game with them",
  badLink: "This link to some rules is damaged, or comes from a later Parlour.",
};

const odds = {
  caveat: "No figure here predicts people.",
  wins: (side: string, players: number): string => `Wins for ${side}, with ${players} players`,
  supporting: "the supporters",
  blind: "Blind odds",
  details: "What these mean",
  blindMeans: "Exact, if nobody learns anything",
  bots: "Sharp bots",
  botsMeans: (games: number, low: string, high: string): string =>
    `${counted(games, "game")}: likely ${low} to ${high}`,
  working: "Working it out…",
  failed: "This browser could not work out the odds.",
  chart: (low: string, high: string): string =>
    `Blind odds by table size. The band, ${low} to ${high}, counts as fair.`,
  point: (players: number, chance: string): string => `${players} players: ${chance}`,
  lopsided: (side: string): string => `Lopsided: this deck favours ${side}.`,
  cards: countOf,
  start: (half: Half): string => `begin with a ${half}`,
  mend: (changes: readonly string[], chance: string): string =>
    `Make it fair: ${listOf("en", changes)} (${chance})`,
};

export const en = { editor, shelf, odds };
