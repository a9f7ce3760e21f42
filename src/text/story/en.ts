import type { Seat } from "../../engine/game.ts";
import { counted, listOf, type Wording } from "../language.ts";
import type { Act, Chapter, Outcome } from "./chapters.ts";

const outcomes: Wording<Outcome, (seat: Seat) => string> = {
  killed: ({ seat }, who) => `${who(seat)} was killed`,
  saved: ({ seat }, who) => `${who(seat)} was attacked, and saved`,
  lynched: ({ seat }, who) => `${who(seat)} was voted out`,
  spared: () => "Nobody was voted out",
  shook: ({ seats }, who) => `${listOf("en", seats.map(who))} shook hands`,
  "cut-short": () => "It ended before anything was settled",
};

/** Each heads a list of "these players, that player". */
const acts: Readonly<Record<Act, string>> = {
  kill: "Attacked",
  heal: "Protected",
  investigate: "Investigated",
  suspect: "Suspected",
  nominate: "Nominated",
  vote: "Voted for",
  revote: "Voted for in the revote",
  offer: "Offered a hand",
};

export const en = {
  story: "What really happened",
  chapter: ({ kind, round }: Pick<Chapter, "kind" | "round">): string =>
    ({ night: `Night ${round}`, day: `Day ${round}`, showdown: "The showdown" })[kind],
  outcomes,
  acts,
  byLot: "The lot",
  inSecret: (count: number): string => counted(count, "secret vote"),
  nobody: "Nobody",
  removed: (who: readonly string[]): string => `${listOf("en", who)} left the game.`,
  hunches: (who: readonly string[], right: number, gang: string): string =>
    `Best hunches: ${listOf("en", who)}, who suspected ${gang} ${right === 1 ? "once" : `on ${right} nights`}.`,
  earlier: "Earlier",
  later: "Later",
  pause: "Stay on this page",
  play: "Turn the pages",

  score: "Tonight’s score",
  wins: (count: number): string => counted(count, "win"),
  save: "Save this game",
  saved: "Saved. Open it from the home page to step through it.",

  records: "Open a saved game",
  recordsHint: "Step through it as any player saw it. The file never leaves this device.",
  choose: "Choose a file",
  where: "A game can be saved from its last screen.",
  home: "Home",
  notOpened: (file: string): string => `“${file}” could not be opened.`,
  unreadable: "The browser could not read the file.",
  replay: "Saved game",
  close: "Close the saved game",
  seenBy: "As seen by",
  room: "The whole room",
  moment: "Moment",
  momentOf: (moment: number, moments: number): string => `${moment} of ${moments}`,
  back: "Back one move",
  forward: "Forward one move",
  backStep: "Back one step",
  forwardStep: "Forward one step",
  onlyWatching: "This is a saved game. Use the arrows to see what happened next.",
};
