import type { MafiaRules } from "../../../games/mafia/rules.ts";
import { counted, listOf } from "../../language.ts";
import type { RoleWords } from "../../mafia/names/en.ts";
import { countOf } from "../../mafia/names/en.ts";
import type { Names } from "../../mafia/names/index.ts";

const capital = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

const endings: Readonly<Record<MafiaRules["ending"], (sides: Names["sides"]) => string>> = {
  parity: ({ mafia, town }) => `It goes to ${mafia} once they are as many as ${town}.`,
  wipeout: ({ mafia, town }) => `It goes to ${mafia} only when all of ${town} are gone.`,
  "down-to-one": ({ mafia, town }) => `It goes to ${mafia} when one of ${town} is left.`,
  "last-turn": ({ mafia, town }) =>
    `It goes to ${mafia} when one of ${town} is left, but one against one at dawn goes to ${town}.`,
  showdown: ({ mafia, town }) =>
    `When two of ${town} are left, a showdown begins and the first handshake ends the game. If ` +
    `those two shake hands with each other they win; any other handshake wins it for ${mafia}.`,
};

const mafia = {
  sizes: (least: number, most: number): string =>
    least === most ? `For ${most} players.` : `For ${least} to ${most} players.`,
  cards: countOf,
  deck: (players: number, all: readonly string[]): string =>
    `With ${players} players: ${listOf("en", all)}.`,
  share: (role: RoleWords, share: string): string =>
    `${role.title}: ${share} of the players, rounded down, and at least one.`,
  bySize: (role: RoleWords, rows: readonly (readonly [string, number])[]): string =>
    `${role.title}: ${listOf(
      "en",
      rows.map(([size, count], row) => `${count} from ${size}${row === 0 ? " players" : ""}`),
    )}.`,
  always: (all: readonly string[]): string => `At any size: ${listOf("en", all)}.`,
  rest: (role: RoleWords): string => `Everyone else: ${role.title}.`,
  partners: ({ sides }: Names): string =>
    `Cards are secret, but all of ${sides.mafia} know each other.`,
  place: (place: string): string => `It all takes place in ${place}.`,
  start: { day: "The game begins with a day.", night: "The game begins with a night." },
  kill: ({ sides }: Names): string => `Each night, ${sides.mafia} must agree on one victim.`,
  heal: (role: RoleWords, { selfHeal, repeatHeal }: MafiaRules): string =>
    `${role.title} protects one player from the attack: ` +
    `${selfHeal ? "even" : "never"} themself, ` +
    `and ${repeatHeal ? "even" : "never"} the same one two nights running.`,
  investigate: (role: RoleWords, { firstLook }: MafiaRules): string =>
    `${role.title} checks one player and learns their side` +
    `${firstLook === "role" ? ", or in the first round their exact role" : ""}.`,
  suspect: "Everyone else picks a suspect, which changes nothing but keeps all heads down.",
  order: (titles: readonly string[]): string => `A narrator calls ${titles.join(", then ")}.`,
  discuss: "The table talks until more than half of the living are ready.",
  nominations: {
    none: "There are no nominations: anyone living can be voted out.",
    three: "Each player may nominate one other, and the first three nominated stand.",
    "up-to-three": "Each player backs one other or passes, and the three most backed stand.",
  },
  defence: "The nominees speak in turn, in their own defence.",
  ballot: {
    open: "The ballot is open: everyone sees each vote. Whoever has the most is out.",
    secret: "The ballot is secret: only the totals are shown. Whoever has the most is out.",
  },
  abstain: "You may pass. If the passes match the leader's votes or beat them, nobody is out.",
  mustVote: "Everyone must vote.",
  tie: ({ revotes, tie }: MafiaRules): string => {
    const outcome = tie === "lot" ? "one of the tied is out by lot" : "nobody is out";
    if (revotes === 0) return `In a tie, ${outcome}.`;
    const times = revotes === 1 ? "once" : `up to ${counted(revotes, "time")}`;
    return `A tie is voted on again, ${times}. After that, ${outcome}.`;
  },
  claims: {
    allowed: "Anyone may claim a role or report a finding, true or not.",
    forbidden: "Nobody may claim a role or report a finding.",
  },
  badge: (role: RoleWords): string => `${capital(role.one)} may show everyone their card, once.`,
  reveal: {
    all: "Every death turns over the player's card.",
    lynched: "Only a player who is voted out has their card turned over.",
    none: "No card is turned over until the game ends.",
  },
  ghosts: {
    watch: "The dead see every secret, and keep silent.",
    blind: "The dead learn only what is public, and keep silent.",
    exclaim: "The dead see every secret, and may only send the table a nameless exclamation.",
  },
  townWins: ({ sides }: Names): string =>
    `The game goes to ${sides.town} when the last of ${sides.mafia} is gone.`,
  endings,
  stalemate: ({ sides }: Names): string =>
    `Three days and three nights in a row with no death give it to ${sides.mafia}.`,
  together: "A side wins together, its dead included.",
  narration: {
    brisk: "The narrator says only what is needed.",
    story: "The narrator tells each night as a story.",
  },
  homestuck: "Midnight Crew's names belong to the webcomic Homestuck.",
};

const reversal = {
  sizes: "Four play at one table. Eight play at two, and the winning pairs meet in a final.",
  truth: "A truth is announced: a time, a location, a character and an event.",
  pairs: "Lots make two pairs. One supports the truth, and the other opposes it.",
  seating: {
    lot: "Seats are drawn by lot, so partners may sit side by side.",
    opposite: "Partners sit opposite each other.",
  },
  finalPairs: {
    kept: "In a final, each winning pair stays together.",
    redrawn: "In a final, the pairs are drawn again.",
  },
  turn: [
    "You hold five cards. Play one and draw one, or self-destruct and be out.",
    "A truth card goes to the truth zone, and then no other card of its category can be played.",
    "If your turn comes and you have nothing to play, you are out.",
    "Nobody may whisper or show their cards.",
  ],
  specials: [
    "Pass does nothing. Reverse turns the direction of play.",
    "Designate makes another player take an extra turn.",
    "Exchange gives another player a card of yours, and takes one of theirs by lot.",
    "Black takes a card back from the truth zone or the discard, in place of drawing.",
  ],
  curse: {
    blind: "Curse turns one of a player's cards face up and useless. It is picked blind.",
    chosen:
      "Curse turns one of a player's cards face up and useless. You see their hand and choose.",
  },
  red: {
    "any-time": "Red names a card, and its holder must play it at once.",
    "empty-zone":
      "Red names a card, and its holder must play it at once. It can be played only while the " +
      "truth zone is empty.",
  },
  end: [
    "The supporters win the moment that all four truth cards are in the zone.",
    "Either pair wins when both of its opponents are out.",
    "After 150 turns, nobody draws.",
  ],
};

export const en = { mafia, reversal };
