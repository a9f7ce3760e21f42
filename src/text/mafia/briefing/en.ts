import type { Ending, MafiaRules } from "../../../games/mafia/rules.ts";
import type { Names } from "../names/index.ts";

type Lines<Key extends keyof MafiaRules> = Readonly<Record<MafiaRules[Key] & string, string>>;

const nominations: Lines<"nominations"> = {
  none: "By day you argue aloud, then vote one player out.",
  three: "By day you argue aloud, nominate three players, and vote one of them out.",
  "up-to-three": "By day you argue aloud, each name a suspect, and vote out one of the top three.",
};

const reveal: Lines<"reveal"> = {
  all: "The dead show their cards, and stay silent.",
  lynched: "Only those voted out show their cards. The dead stay silent.",
  none: "The dead stay silent, and their cards stay secret.",
};

const claims: Lines<"claims"> = {
  allowed: "You may claim any role, true or not.",
  forbidden: "Never say which card you hold.",
};

const ending: Readonly<Record<Ending, (sides: Names["sides"]) => string>> = {
  parity: ({ mafia, town }) => `It goes to ${mafia} once they equal ${town} in number.`,
  wipeout: ({ mafia }) => `It goes to ${mafia} if they outlast everyone else.`,
  "down-to-one": ({ mafia, town }) => `It goes to ${mafia} once only one of ${town} is left.`,
  "last-turn": ({ mafia, town }) =>
    `It goes to ${mafia} once only one of ${town} is left, unless it is one against one at dawn.`,
  showdown: ({ mafia }) =>
    "When only two innocents are left, one handshake decides it: " +
    `they must find each other, or it goes to ${mafia}.`,
};

export const en = {
  betweenSentences: " ",
  premise: ({ sides }: Names) =>
    `Some of you are secretly ${sides.mafia}. The rest must find them.`,
  turns: { day: "Day, then night", night: "Night, then day" },
  night: ({ sides }: Names) => `At night, whoever is secretly chosen by ${sides.mafia} dies.`,
  nightWithHealer: ({ sides }: Names) =>
    `At night, whoever is secretly chosen by ${sides.mafia} dies, unless protected.`,
  nominations,
  defence: "The accused speak before the vote.",
  secret: "Votes are secret.",
  abstain: "You may pass.",
  reveal,
  claims,
  end: "How it ends",
  townWins: ({ sides }: Names) =>
    `Vote out all of ${sides.mafia}, and the game goes to ${sides.town}.`,
  ending,
  homestuck: "These names belong to the webcomic Homestuck.",
};
