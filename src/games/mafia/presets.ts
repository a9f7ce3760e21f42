import type { MafiaRules } from "./rules.ts";
import { defaults } from "./rules.ts";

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
  roles: { detective: 0, healer: 0 },
  selfHeal: false,
  reveal: "lynched",
  ending: "last-turn",
  ghosts: "blind",
  theme: "mob",
  narration: "story",
};

const dormMafia: MafiaRules = {
  ...mafiaVsMob,
  roles: { detective: 1, healer: 1 },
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

export const presets: Readonly<Record<string, MafiaRules>> = {
  "killer-in-the-night": killerInTheNight,
  werewolf: { ...killerInTheNight, theme: "werewolf" },
  "mafia-vs-mob": mafiaVsMob,
  "dorm-mafia": dormMafia,
  "midnight-crew": midnightCrew,
  classic,
};
