import type { Switch, Switches } from "../../engine/switches.ts";
import {
  cards,
  choice,
  count,
  flag,
  group,
  MOST_PLAYERS,
  order,
  share,
  text,
} from "../../engine/switches.ts";
import { callOrder } from "./night/plan.ts";
import { CHOSEN_ROLES, defaults, ROLE_IDS, THEMES } from "./rules.ts";

function groupOf(keys: readonly string[], spec: Switch): Switch {
  return group(Object.fromEntries(keys.map((key) => [key, spec])));
}

export const switches: Switches = {
  name: text(80),
  minPlayers: count(3, MOST_PLAYERS),
  mafia: share,
  roles: groupOf(CHOSEN_ROLES, cards),
  start: choice("day", "night"),
  nightOrder: order(...callOrder(defaults)),
  selfHeal: flag,
  repeatHeal: flag,
  firstLook: choice("side", "role"),
  firstNight: choice("deadly", "peaceful"),
  prey: choice("town", "anyone"),
  laterLooks: choice("side", "role"),
  potions: choice("both", "one"),
  selfSave: choice("always", "first-night", "never"),
  doubleSave: choice("lives", "dies"),
  lastShot: choice("always", "not-poisoned"),
  lastWords: choice("never", "always", "except-later-nights"),
  captain: choice("none", "double", "one-and-a-half"),
  election: choice("after-dawn", "before-dawn"),
  speeches: flag,
  nominations: choice("none", "three", "up-to-three"),
  defence: flag,
  ballot: choice("open", "secret", "sealed"),
  abstain: flag,
  revotes: count(0, 99),
  tie: choice("lot", "nobody"),
  runoff: flag,
  confess: flag,
  selfVote: flag,
  passes: choice("count", "ignored"),
  reveal: choice("all", "lynched", "none"),
  claims: choice("allowed", "forbidden"),
  badge: flag,
  ending: choice("parity", "wipeout", "down-to-one", "last-turn", "showdown", "side-wipeout"),
  ghosts: choice("watch", "blind", "exclaim"),
  theme: choice(...THEMES),
  narration: choice("brisk", "story"),
  names: groupOf([...ROLE_IDS, "place"], text(40)),
};
