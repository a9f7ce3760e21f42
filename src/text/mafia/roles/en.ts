import type { Ending, MafiaRules, RoleId } from "../../../games/mafia/rules.ts";
import type { Names } from "../names/index.ts";

type Sentence = (names: Names, rules: MafiaRules) => string;

const does: Readonly<Record<RoleId, Sentence>> = {
  mafia: () => "Each night, your side chooses one victim. By day, act innocent.",
  detective: (_, { firstLook, badge }) =>
    [
      "Each night, check one player and learn their side.",
      firstLook === "role" && "The first check shows their exact role.",
      badge && "Once, by day, you may show everyone this card.",
    ]
      .filter(Boolean)
      .join(" "),
  healer: (_, { selfHeal, repeatHeal }) =>
    [
      `Each night, protect one player${selfHeal ? ", even yourself" : " other than yourself"}.`,
      !repeatHeal && "Never the same one two nights running.",
    ]
      .filter(Boolean)
      .join(" "),
  townsperson: () => "Watch, argue and vote. At night, tap any suspect, just to blend in.",
};

const townWins: Sentence = ({ sides }, { ending }) =>
  ending === "showdown"
    ? `Vote out all of ${sides.mafia}, or end the showdown with two innocent hands shaking.`
    : `Vote out all of ${sides.mafia}.`;

const mafiaWins: Readonly<Record<Ending, Sentence>> = {
  parity: ({ sides }) => `Survive until your side equals ${sides.town} in number.`,
  wipeout: ({ sides }) => `Outlast every one of ${sides.town}.`,
  "down-to-one": ({ sides }) => `Survive until only one of ${sides.town} is left.`,
  "last-turn": ({ sides }) =>
    `Survive until only one of ${sides.town} is left, but not one against one at dawn.`,
  showdown: () => "Survive to the showdown, then get an innocent player to shake your hand.",
};

export const en = { does, townWins, mafiaWins };
