import type { DayDecider, Sparing } from "../../../games/mafia/events.ts";
import type { Phase } from "../../../games/mafia/rules.ts";
import { counted, listOf } from "../../language.ts";
import { countOf } from "../names/en.ts";

type Playing = Exclude<Phase, "over">;

const titles: Readonly<Record<Playing, string>> = {
  deal: "The deal",
  night: "Night falls",
  discuss: "Talk it over",
  nominate: "Nominations",
  defence: "The defence",
  vote: "The vote",
  showdown: "The showdown",
};

/** Said the first time that a step comes. */
const firstTime: Readonly<Record<Playing, string>> = {
  deal: "Shield your screen, then hold the card to see who you are.",
  night: "Everyone taps a name, so nobody stands out. Your card says what your tap does.",
  discuss: "Phones down, and argue: who is lying? The day moves on when most have heard enough.",
  nominate: "Name someone you suspect. The vote will be between the nominees.",
  defence: "Each nominee speaks in turn. Then you vote.",
  vote: "Tap who should go. You can change your mind until the last vote is in.",
  showdown: "Offer your hand to one you trust. The first two hands to meet end the game.",
};

const lynched: Readonly<Record<DayDecider, string>> = {
  vote: "is voted out",
  lot: "drew the short straw",
  verdict: "is voted out",
};

const spared: Readonly<Record<Sparing, string>> = {
  passes: "Too many passed.",
  "no-votes": "Nobody voted.",
  tie: "The vote stayed tied.",
  verdict: "The table chose mercy.",
};

const FEW = ["none", "one", "two", "three", "four", "five"];

export const en = {
  titles,
  firstTime,
  day: (round: number) => `Day ${round}`,
  night: (round: number) => `Night ${round}`,
  alive: (count: number) => `${count} alive`,
  waitingFor: (names: readonly string[]) =>
    `Waiting for ${names.length > 3 ? counted(names.length, "player") : listOf("en", names)}`,
  yours: "Everyone is waiting for you",
  nudge: "The table is waiting for you.",
  players: { title: "Players", ready: "Ready", voted: "Voted", away: "Not connected" },
  deck: {
    title: "In the deck",
    count: countOf,
  },
  deal: {
    ready: "I know my card",
    done: "Keep it to yourself. You can hold it again at any time.",
    count: (ready: number, all: number) => `${ready} of ${all} ready`,
  },
  dark: {
    pick: "Tap a name",
    picked: "Taps leave no mark. Only your card knows.",
    nudge: "The night is waiting. Tap a name.",
    nudgeAgain: "Still dark. Look at your card again.",
    candles: "Tap here until dawn",
    asleep: "Heads down. Not a word until dawn.",
  },
  discuss: {
    apart: "Who is lying? Have your say. The day moves on when most have heard enough.",
    bots: "Bots cannot hear you. To tell them who you are, or what you found, tap Claim.",
    phonesDown: "Phones down. Look at each other.",
    ready: "I have heard enough",
    done: "You have heard enough. The others are still talking.",
    count: (more: number) => `${more} more needed to move on`,
  },
  nominate: {
    pick: "Whom do you suspect?",
    three: "The first three named stand trial.",
    lastPlace: "One place is left. The bots will fill it soon.",
    upToThree: "The three most named stand trial.",
    confirm: (name: string) => `Nominate ${name}`,
    reason: "Why? (optional)",
    example: "Any reason will do",
    pass: "Name nobody",
    passed: "Passed",
    standing: "Nominated",
    done: "You have had your say.",
    by: (names: readonly string[]) => `named by ${listOf("en", names)}`,
    byMany: (count: number) => `named by ${count} players`,
    byLot: "drawn by lot",
    empty: "Nobody yet",
    tooLate: "Too late for that nomination.",
  },
  defence: {
    yours: "Your turn. Tell them why it is not you.",
    theirs: (name: string) => `${name} has the floor`,
    speaking: "Speaking",
    words: "Speak aloud, or type (optional)",
    rest: "I rest my case",
  },
  vote: {
    again: "Vote again",
    pick: "Who should go?",
    secret: "A secret ballot: only the totals will be shown.",
    cast: "Your vote is in. You can still change it.",
    pass: (count: number) => (count > 0 ? `Pass (${count} so far)` : "Pass"),
    passes: "Passes",
    votes: (count: number) => counted(count, "vote"),
    from: (names: readonly string[]) => `from ${listOf("en", names)}`,
    count: (cast: number, all: number) => `${cast} of ${all} have voted`,
    last: (name: string) => `The last vote: ${name}`,
  },
  showdown: {
    pick: "Whose hand will you shake?",
    stakes: (town: string, mafia: string) =>
      `Two innocent hands win it for ${town}; one guilty hand, for ${mafia}. Two guilty hands cannot shake.`,
    offer: (name: string) => `Offer your hand to ${name}`,
    accept: (name: string) => `Shake with ${name} and end the game`,
    withdraw: "Take my hand back",
    offersYou: "Offers you a hand",
    offers: (name: string) => `Hand out to ${name}`,
    none: "No hand is out yet",
  },
  talk: {
    open: "Claim",
    title: "Tell the table",
    about: (left: number) => `True or not, everyone will see it. You have ${left} left.`,
    claim: "I am…",
    report: "I checked…",
    is: (name: string, side: string) => `${name} is with ${side}`,
    claims: (role: string) => `Says: ${role}`,
    claimsInBrief: (role: string) => `${role}?`,
  },
  log: { open: "So far", title: "What has happened" },
  ghost: "You are a ghost: no talking, no hints. You still win if your side does.",
  watching: "You are watching this game.",
  beat: {
    dawn: "The sun comes up…",
    killed: "did not wake up",
    quiet: "Nobody died",
    counting: "The votes are in…",
    decided: "The table has decided…",
    lynched,
    nobody: "Nobody is voted out",
    spared,
    tied: "A tie!",
    tiedNext: "Vote again, for one of these.",
    removed: "has left the game",
    hidden: "Their card stays face down",
    you: "That is you. Not a word!",
    showdown: (mafia: number, side: string) =>
      `Two innocents are left, and ${FEW[mafia] ?? mafia} of ${side}.`,
    shook: "They shake hands…",
  },
  result: {
    victory: (side: string) => `Victory for ${side}`,
    won: "You won!",
    lost: "You lost this one.",
    winner: "Won",
  },
};
