import { MOST_PLAYERS } from "../../engine/game.ts";
import {
  choice,
  count,
  flag,
  group,
  order,
  type Switches,
  share,
  text,
} from "../../engine/switches.ts";

/** The most who stand trial on one day. */
export const NOMINEES = 3;

export type RoleId = "mafia" | "detective" | "healer" | "townsperson";
export type Side = "town" | "mafia";
export type Half = "day" | "night";
export type Theme = "killer" | "werewolf" | "mob" | "midnight-crew" | "classic";
export type Ending = "parity" | "wipeout" | "down-to-one" | "last-turn" | "showdown";

export interface MafiaRules {
  readonly game: "mafia";
  readonly name?: string;
  readonly minPlayers: number;
  /** A count, a share such as "1/3", or a table from the smallest table size to the count. */
  readonly mafia: number | string | Readonly<Record<string, number>>;
  readonly roles: { readonly detective: number; readonly healer: number };
  readonly start: Half;
  readonly nightOrder: readonly Exclude<RoleId, "townsperson">[];
  readonly selfHeal: boolean;
  readonly repeatHeal: boolean;
  readonly firstLook: "side" | "role";
  readonly nominations: "none" | "three" | "up-to-three";
  readonly defence: boolean;
  readonly ballot: "open" | "secret";
  readonly abstain: boolean;
  readonly revotes: number;
  readonly tie: "lot" | "nobody";
  readonly reveal: "all" | "lynched" | "none";
  readonly claims: "allowed" | "forbidden";
  readonly badge: boolean;
  readonly ending: Ending;
  readonly ghosts: "watch" | "blind" | "exclaim";
  readonly theme: Theme;
  readonly narration: "brisk" | "story";
  readonly names: Readonly<Partial<Record<RoleId | "place", string>>>;
}

const ownName = text(40);

export const switches: Switches = {
  name: text(80),
  minPlayers: count(3, MOST_PLAYERS),
  mafia: share,
  roles: group({ detective: count(0, MOST_PLAYERS), healer: count(0, MOST_PLAYERS) }),
  start: choice("day", "night"),
  nightOrder: order("mafia", "healer", "detective"),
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
  names: group({
    mafia: ownName,
    detective: ownName,
    healer: ownName,
    townsperson: ownName,
    place: ownName,
  }),
};
