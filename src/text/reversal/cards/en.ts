import type { Card, Category, Special } from "../../../games/reversal/cards.ts";
import type { Side } from "../../../games/reversal/table.ts";

/** An ordinary card's name is its part of a sentence. */
const names: Readonly<Record<Card, string>> = {
  "time-1": "on the 3rd",
  "time-2": "at midnight",
  "time-3": "at dawn",
  "time-4": "on New Year’s Eve",
  "time-5": "during a thunderstorm",
  "time-6": "at teatime",
  "time-7": "a hundred years ago",
  "time-8": "under a full moon",
  "location-1": "at school",
  "location-2": "on the moon",
  "location-3": "in the bath",
  "location-4": "on a night train",
  "location-5": "at the bottom of the sea",
  "location-6": "on the roof",
  "location-7": "in the library",
  "location-8": "at the palace",
  "character-1": "Xiao Ming",
  "character-2": "Grandma",
  "character-3": "the Emperor",
  "character-4": "a stray cat",
  "character-5": "the postman",
  "character-6": "a robot",
  "character-7": "a pirate",
  "character-8": "a ghost",
  "event-1": "ate watermelon",
  "event-2": "fell in love",
  "event-3": "sang opera",
  "event-4": "robbed a bank",
  "event-5": "flew a kite",
  "event-6": "fell asleep",
  "event-7": "found treasure",
  "event-8": "danced the tango",
  designate: "Designate",
  reverse: "Reverse",
  pass: "Pass",
  exchange: "Exchange",
  curse: "Curse",
  red: "Red",
  black: "Black",
};

const categories: Readonly<Record<Category, string>> = {
  time: "time",
  location: "location",
  character: "character",
  event: "event",
};

/** Short enough for the card's face. */
const faces: Readonly<Record<Special, string>> = {
  designate: "Give an extra turn",
  reverse: "Turn play around",
  pass: "Do nothing",
  exchange: "Swap a card",
  curse: "Lock a card",
  red: "Call a card out",
  black: "Take a card back",
};

const effects: Readonly<Record<Special, string>> = {
  designate: "Another player takes a whole extra turn, at once.",
  reverse: "Play goes round the other way.",
  pass: "Nothing happens, and that is your turn.",
  exchange: "Give another player a card, then take one of theirs by lot.",
  curse: "One of another player’s cards turns face up, and is locked.",
  red: "Name a card. Whoever holds it must play it, or it comes out of the draw pile.",
  black: "Take a card from the truth zone or the discard, in place of drawing.",
};

const sides: Readonly<Record<Side, { one: string; many: string }>> = {
  support: { one: "Supporter", many: "Supporters" },
  oppose: { one: "Opposer", many: "Opposers" },
};

const order: readonly Category[] = ["character", "event", "location", "time"];

export const en = {
  names,
  categories,
  faces,
  effects,
  sides,
  /** The order in which a truth's cards read as a sentence. */
  order,
  sentence: (parts: readonly string[]): string =>
    parts.join(" ").replace(/^./, (first) => first.toUpperCase()),
  /** Where the longest words may break on a small card. */
  breakable: (name: string): string => name.replace(/thunder|water/, "$&\u00ad"),
  quoted: (name: string): string => `“${name}”`,
  tables: ["The upper table", "The lower table", "The final"],
  onlyTable: "The table",
};
