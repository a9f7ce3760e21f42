import type { MafiaRules } from "./rules.ts";
import { defaults, NO_ROLES } from "./rules.ts";

const classic: MafiaRules = { ...defaults };

/** What the other presets share: every day ends in a lynching. */
const decisive: MafiaRules = { ...classic, repeatHeal: true, abstain: false, tie: "lot" };

const killerInTheNight: MafiaRules = {
  ...decisive,
  minPlayers: 8,
  mafia: 2,
  start: "day",
  nominations: "three",
  defence: true,
  revotes: 5,
  badge: true,
  ending: "showdown",
  theme: "killer",
};

const mafiaVsMob: MafiaRules = {
  ...decisive,
  minPlayers: 6,
  mafia: "1/3",
  roles: NO_ROLES,
  selfHeal: false,
  reveal: "lynched",
  ending: "last-turn",
  ghosts: "blind",
  theme: "mob",
  narration: "story",
};

const dormMafia: MafiaRules = {
  ...mafiaVsMob,
  roles: classic.roles,
  firstLook: "role",
  narration: "brisk",
};

const midnightCrew: MafiaRules = {
  ...decisive,
  minPlayers: 7,
  mafia: { 7: 2, 16: 3, 20: 4, 25: 5, 30: 6 },
  nightOrder: ["mafia", "detective", "healer"],
  nominations: "up-to-three",
  reveal: "none",
  claims: "forbidden",
  ending: "wipeout",
  ghosts: "exclaim",
  theme: "midnight-crew",
  narration: "story",
};

/** One detective, and these. */
function cast(roles: Partial<MafiaRules["roles"]>): MafiaRules["roles"] {
  return { ...NO_ROLES, detective: 1, ...roles };
}

const village: MafiaRules = {
  ...classic,
  minPlayers: 8,
  mafia: { 8: 2, 12: 3, 18: 4, 24: 5, 30: 6 },
  roles: cast({
    witch: 1,
    hunter: 1,
    cupid: 1,
    healer: { 14: 1 },
    elder: { 16: 1 },
    idiot: { 18: 1 },
  }),
  firstLook: "role",
  laterLooks: "role",
  captain: "double",
  abstain: false,
  ending: "wipeout",
  theme: "village",
  narration: "story",
};

const langrensha: MafiaRules = {
  ...classic,
  minPlayers: 12,
  mafia: { 9: 3, 12: 4, 16: 5, 20: 6 },
  roles: cast({ witch: 1, hunter: 1, idiot: { 12: 1 }, healer: { 14: 1 } }),
  prey: "anyone",
  potions: "one",
  selfSave: "never",
  doubleSave: "dies",
  lastShot: "not-poisoned",
  lastWords: "except-later-nights",
  captain: "one-and-a-half",
  election: "before-dawn",
  speeches: true,
  ballot: "sealed",
  runoff: true,
  confess: true,
  selfVote: true,
  passes: "ignored",
  reveal: "none",
  ending: "side-wipeout",
  ghosts: "blind",
  theme: "village",
};

const jinro: MafiaRules = {
  ...decisive,
  mafia: { 5: 1, 7: 2, 12: 3, 19: 4, 25: 5 },
  roles: cast({ madman: { 5: 1, 7: 0, 10: 1 }, medium: { 8: 1 }, healer: { 10: 1 } }),
  selfHeal: false,
  firstNight: "peaceful",
  ballot: "sealed",
  reveal: "none",
  theme: "village",
};

const city: MafiaRules = {
  ...classic,
  minPlayers: 8,
  mafia: { 8: 2, 10: 3, 14: 4, 19: 5 },
  roles: cast({ don: 1, healer: 1, "serial-killer": { 12: 1 } }),
  start: "day",
  lastWords: "always",
  speeches: true,
  runoff: true,
};

const masquerade: MafiaRules = {
  ...classic,
  minPlayers: 9,
  mafia: "3/11",
  roles: cast({
    godfather: 1,
    healer: 1,
    tracker: 1,
    jester: 1,
    vigilante: { 10: 1 },
    mayor: { 11: 1 },
    blocker: { 12: 1 },
    bodyguard: { 13: 1 },
    "serial-killer": { 14: 1 },
    lookout: { 15: 1 },
  }),
};

export const presets: Readonly<Record<string, MafiaRules>> = {
  "killer-in-the-night": killerInTheNight,
  werewolf: { ...killerInTheNight, theme: "werewolf" },
  "mafia-vs-mob": mafiaVsMob,
  "dorm-mafia": dormMafia,
  "midnight-crew": midnightCrew,
  classic,
  "simple-werewolf": { ...classic, theme: "village" },
  village,
  langrensha,
  "langrensha-9": { ...langrensha, minPlayers: 9, selfSave: "first-night", captain: "none" },
  "langrensha-guard": {
    ...langrensha,
    roles: { ...langrensha.roles, enforcer: 1, healer: 1, idiot: 0 },
  },
  jinro,
  city,
  masquerade,
};
