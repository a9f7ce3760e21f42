import { ROLE_ACTS, ROLE_IDS, type RoleAct, type RoleId } from "./roles/index.ts";

export { ROLE_IDS, type RoleId };

/** The most who stand trial on one day. */
export const NOMINEES = 3;

/** The role of every player who is dealt no other. */
export const PLAIN_ROLE = "townsperson";

/** The role whose count is the `mafia` switch, and by whose name the whole pack is called. */
export const PACK_ROLE = "mafia";

/** Suspecting is open to everyone, and every other act belongs to a role. */
export const NIGHT_ACTS: readonly NightAct[] = [...ROLE_ACTS, "suspect"];

/** The parts of a night, in order (C2). */
export const WATCHES = ["dusk", "midnight", "late"] as const;

export const THEMES = ["killer", "werewolf", "mob", "midnight-crew", "classic", "village"] as const;

export const SIDES = ["town", "mafia", "alone"] as const;

export type NightAct = RoleAct | "suspect";
export type Watch = (typeof WATCHES)[number];
export type Phase =
  | "deal"
  | "night"
  | "last"
  | "bequeath"
  | "stand"
  | "campaign"
  | "elect"
  | "discuss"
  | "speech"
  | "nominate"
  | "defence"
  | "vote"
  | "showdown"
  | "over";
export type Side = (typeof SIDES)[number];
export type WinningSide = Side | "lovers" | "nobody";
export type Half = "day" | "night";
export type Theme = (typeof THEMES)[number];
export type Ending =
  "parity" | "wipeout" | "down-to-one" | "last-turn" | "showdown" | "side-wipeout";

/** The roles that have a switch of their own under `roles`. */
export type ChosenRole = Exclude<RoleId, typeof PACK_ROLE | typeof PLAIN_ROLE>;

export const CHOSEN_ROLES = ROLE_IDS.filter((role) => role !== PACK_ROLE && role !== PLAIN_ROLE);

/** A count, or a table from the smallest table size to the count. */
export type Cards = number | Readonly<Record<string, number>>;

export interface MafiaRules {
  readonly game: "mafia";
  readonly name?: string;
  readonly minPlayers: number;
  /** The size of the pack, which may also be a share of the players such as "1/3". */
  readonly mafia: Cards | string;
  readonly roles: Readonly<Record<ChosenRole, Cards>>;
  readonly start: Half;
  /** It may name only some roles. The rest are called after them. */
  readonly nightOrder: readonly Exclude<RoleId, typeof PLAIN_ROLE>[];
  readonly selfHeal: boolean;
  readonly repeatHeal: boolean;
  readonly firstLook: "side" | "role";
  readonly firstNight: "deadly" | "peaceful";
  readonly prey: "town" | "anyone";
  readonly laterLooks: "side" | "role";
  readonly potions: "both" | "one";
  readonly selfSave: "always" | "first-night" | "never";
  readonly doubleSave: "lives" | "dies";
  readonly lastShot: "always" | "not-poisoned";
  readonly lastWords: "never" | "always" | "except-later-nights";
  readonly captain: "none" | "double" | "one-and-a-half";
  readonly election: "after-dawn" | "before-dawn";
  readonly speeches: boolean;
  readonly nominations: "none" | "three" | "up-to-three";
  readonly defence: boolean;
  readonly ballot: "open" | "secret" | "sealed";
  readonly abstain: boolean;
  readonly revotes: number;
  readonly tie: "lot" | "nobody";
  readonly runoff: boolean;
  readonly confess: boolean;
  readonly selfVote: boolean;
  readonly passes: "count" | "ignored";
  readonly reveal: "all" | "lynched" | "none";
  readonly claims: "allowed" | "forbidden";
  readonly badge: boolean;
  readonly ending: Ending;
  readonly ghosts: "watch" | "blind" | "exclaim";
  readonly theme: Theme;
  readonly narration: "brisk" | "story";
  readonly names: Readonly<Partial<Record<RoleId | "place", string>>>;
}

export const NO_ROLES = Object.fromEntries(
  CHOSEN_ROLES.map((role) => [role, 0]),
) as MafiaRules["roles"];

/**
 * What a switch is when nothing sets it. Records, rules files and links that name no preset rely on
 * these, so none may ever change.
 */
export const defaults: MafiaRules = {
  game: "mafia",
  minPlayers: 5,
  mafia: "1/4",
  roles: { ...NO_ROLES, detective: 1, healer: 1 },
  start: "night",
  nightOrder: ["mafia", "healer", "detective"],
  selfHeal: true,
  repeatHeal: false,
  firstLook: "side",
  firstNight: "deadly",
  prey: "town",
  laterLooks: "side",
  potions: "both",
  selfSave: "always",
  doubleSave: "lives",
  lastShot: "always",
  lastWords: "never",
  captain: "none",
  election: "after-dawn",
  speeches: false,
  nominations: "none",
  defence: false,
  ballot: "open",
  abstain: true,
  revotes: 1,
  tie: "nobody",
  runoff: false,
  confess: false,
  selfVote: false,
  passes: "count",
  reveal: "all",
  claims: "allowed",
  badge: false,
  ending: "parity",
  ghosts: "watch",
  theme: "classic",
  narration: "brisk",
  names: {},
};

/** The roles in a deck, in the order in which they are listed. */
export function rolesIn(deck: Readonly<Partial<Record<string, number>>>): RoleId[] {
  return ROLE_IDS.filter((role) => deck[role]);
}

/** The roles that some rules deal at a table of some size. */
export function rolesUnder({ roles }: MafiaRules): RoleId[] {
  return ROLE_IDS.filter((role) => {
    if (role === PACK_ROLE || role === PLAIN_ROLE) return true;
    const cards = roles[role];
    return typeof cards === "number" ? cards > 0 : Object.values(cards).some((count) => count > 0);
  });
}
