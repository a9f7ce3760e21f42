import type { Switch, Switches } from "../../engine/switches.ts";
import {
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
import { defaults, PACK_ROLE, PLAIN_ROLE, ROLE_IDS } from "./rules.ts";

function groupOf(keys: readonly string[], spec: Switch): Switch {
  return group(Object.fromEntries(keys.map((key) => [key, spec])));
}

export const switches: Switches = {
  name: text(80),
  minPlayers: count(3, MOST_PLAYERS),
  mafia: share,
  roles: groupOf(
    ROLE_IDS.filter((role) => role !== PACK_ROLE && role !== PLAIN_ROLE),
    count(0, MOST_PLAYERS),
  ),
  start: choice("day", "night"),
  nightOrder: order(...callOrder(defaults)),
  selfHeal: flag,
  repeatHeal: flag,
  firstLook: choice("side", "role"),
  nominations: choice("none", "three", "up-to-three"),
  defence: flag,
  ballot: choice("open", "secret"),
  abstain: flag,
  revotes: count(0, 99),
  tie: choice("lot", "nobody"),
  reveal: choice("all", "lynched", "none"),
  claims: choice("allowed", "forbidden"),
  badge: flag,
  ending: choice("parity", "wipeout", "down-to-one", "last-turn", "showdown"),
  ghosts: choice("watch", "blind", "exclaim"),
  theme: choice("killer", "werewolf", "mob", "midnight-crew", "classic"),
  narration: choice("brisk", "story"),
  names: groupOf([...ROLE_IDS, "place"], text(40)),
};
