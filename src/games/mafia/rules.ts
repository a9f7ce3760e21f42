/** The most who stand trial on one day. */
export const NOMINEES = 3;

/** The order in which roles are listed, and of the unshuffled deck, which saved games depend on. */
export const ROLE_IDS = ["mafia", "detective", "healer", "townsperson"] as const;

/** The role of every player who is dealt no other. */
export const PLAIN_ROLE = "townsperson";

/** The role whose count is the `mafia` switch, and by whose name the whole pack is called. */
export const PACK_ROLE = "mafia";

export const NIGHT_ACTS = ["kill", "heal", "investigate", "suspect"] as const;

export type RoleId = (typeof ROLE_IDS)[number];
export type NightAct = (typeof NIGHT_ACTS)[number];
export type Phase =
  "deal" | "night" | "discuss" | "nominate" | "defence" | "vote" | "showdown" | "over";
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
  readonly roles: Readonly<Record<Exclude<RoleId, typeof PACK_ROLE | typeof PLAIN_ROLE>, number>>;
  readonly start: Half;
  /** It may name only some roles. The rest are called after them. */
  readonly nightOrder: readonly Exclude<RoleId, typeof PLAIN_ROLE>[];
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

/**
 * What a switch is when nothing sets it. Records, rules files and links that name no preset rely on
 * these, so none may ever change.
 */
export const defaults: MafiaRules = {
  game: "mafia",
  minPlayers: 5,
  mafia: "1/4",
  roles: { detective: 1, healer: 1 },
  start: "night",
  nightOrder: ["mafia", "healer", "detective"],
  selfHeal: true,
  repeatHeal: false,
  firstLook: "side",
  nominations: "none",
  defence: false,
  ballot: "open",
  abstain: true,
  revotes: 1,
  tie: "nobody",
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
export function rolesIn(deck: Readonly<Record<string, number>>): RoleId[] {
  return ROLE_IDS.filter((role) => deck[role]);
}

/** The roles that some rules deal at a table that is large enough. */
export function rolesUnder({ roles }: MafiaRules): RoleId[] {
  return rolesIn({ [PACK_ROLE]: 1, ...roles, [PLAIN_ROLE]: 1 });
}
