export interface SwitchWords {
  readonly label: string;
  /** For a choice or an order, by value. */
  readonly values?: Readonly<Record<string, string>>;
}

const words = (label: string, values?: Record<string, string>): SwitchWords =>
  values ? { label, values } : { label };

const name = words("A name for these rules");

const mafia = {
  name,
  minPlayers: words("Fewest players"),
  mafia: words("How many mafia"),
  "roles.detective": words("Detectives"),
  "roles.healer": words("Healers"),
  start: words("The game begins with", { day: "A day", night: "A night" }),
  nightOrder: words("The order in which a narrator calls the roles", {
    mafia: "Mafia",
    healer: "Healer",
    detective: "Detective",
  }),
  selfHeal: words("A healer may protect themself"),
  repeatHeal: words("A healer may protect the same player two nights running"),
  firstLook: words("A detective's first check shows", { side: "The side", role: "The exact role" }),
  nominations: words("Who can be voted out", {
    none: "Anyone, with no nominations",
    three: "The first three nominated",
    "up-to-three": "The three most backed",
  }),
  defence: words("Nominees speak in their defence"),
  ballot: words("The ballot is", { open: "Open", secret: "Secret" }),
  abstain: words("A voter may pass"),
  revotes: words("New votes after a tie"),
  tie: words("If it is still tied", { lot: "One goes out by lot", nobody: "Nobody goes out" }),
  reveal: words("A card is turned over", {
    all: "At every death",
    lynched: "Only when voted out",
    none: "Never",
  }),
  claims: words("Claiming a role or a finding is", { allowed: "Allowed", forbidden: "Forbidden" }),
  badge: words("A detective may show their card once"),
  ending: words("The mafia win", {
    parity: "When they are as many as the town",
    wipeout: "When the whole town is gone",
    "down-to-one": "When one of the town is left",
    "last-turn": "When one is left, except one against one at dawn",
    showdown: "By a handshake, when two of the town are left",
  }),
  ghosts: words("The dead", {
    watch: "See everything",
    blind: "See only what is public",
    exclaim: "See everything, and may exclaim",
  }),
  theme: words("Words and pictures", {
    killer: "Killer",
    werewolf: "Werewolf",
    mob: "Mob",
    "midnight-crew": "Midnight Crew",
    classic: "Classic",
  }),
  narration: words("The narrator", { brisk: "Is brisk", story: "Tells a story" }),
  "names.mafia": words("Your name for the mafia"),
  "names.detective": words("Your name for a detective"),
  "names.healer": words("Your name for a healer"),
  "names.townsperson": words("Your name for a townsperson"),
  "names.place": words("Your name for the place"),
};

const reversal = {
  name,
  red: words("The red card can be played", {
    "any-time": "At any time",
    "empty-zone": "Only while the truth zone is empty",
  }),
  curse: words("A curse falls on", {
    blind: "A card picked blind",
    chosen: "A card chosen after seeing the hand",
  }),
  seating: words("Partners sit", {
    lot: "Wherever the lot falls",
    opposite: "Opposite each other",
  }),
  finalPairs: words("In a tournament's final, pairs are", { kept: "Kept", redrawn: "Drawn again" }),
};

const games: Readonly<Record<string, Readonly<Record<string, SwitchWords>>>> = { mafia, reversal };

export const en = {
  games,
  topics: {
    deck: "The deck",
    night: "The night",
    day: "The day",
    dead: "The dead",
    end: "The end",
    words: "Names and story",
    table: "The table",
    turn: "A turn",
    cards: "Special cards",
  },
};
