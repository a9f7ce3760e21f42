import { counted } from "../language.ts";

export const en = {
  tagline: "One device, a table of friends, and no network needed.",
  offline: {
    keeping: "Keeping a copy on this device…",
    kept: "Ready to play offline. Add it to your home screen.",
    never: "This browser cannot keep a copy from this address, so a reload needs the network.",
  },
  pickGame: "Pick a game",
  linkedRules: "Play the house rules from this link",
  practice: "Learn Reversal by playing",
  withPhones: "Play with a phone each",
  back: "Back",
  pickWay: "How will you use it?",
  ways: {
    pass: {
      title: "Pass it round",
      hint: "Everyone takes a turn with it, once a night. No sound is needed.",
    },
    middle: {
      title: "Lay it in the middle",
      hint: "It calls each role to closed eyes. Whoever wakes taps a name.",
    },
    console: {
      title: "Narrate from it",
      hint: "A person reads its script, with or without real playing cards.",
    },
  },
  customs: {
    countsAloud: "Count the ten aloud",
    countsTwice: "Twice as long for each role",
    firstOutNarrates: "The first one out narrates",
  },
  houseRules: "House rules",
  start: "Start the game",
  startWithBots: (count: number) => `Start with ${counted(count, "bot")}`,
  needsMore: (count: number) => `Add ${counted(count, "more name")} to start`,
  readOut: "Read this out",
  notSaving: "This browser is not saving. A reload would lose the game.",
  elsewhere: {
    title: "The game is in another tab",
    hint: "Only one tab plays at a time. Nothing is lost.",
    go: "Play in this tab",
  },
  damaged: {
    title: "The saved game cannot be opened",
    hint: "It is damaged, or from a later Parlour. Your players and rules are kept.",
    go: "Start a new game",
  },
  cover: {
    passTo: "Pass to",
    iAm: (name: string) => `I am ${name}`,
    shield: "Everyone else, look away.",
    hide: (name: string) => `Hide, then pass to ${name}`,
  },
  lap: {
    place: (place: number, all: number) => `${place} of ${all}`,
    dusk: "The device goes round once. Everyone chooses a name, so nobody stands out.",
    begin: "Start passing",
    pick: "Hold your card, then tap a name.",
    check: "Hold your card to see what came of it.",
    change: "Pick again",
    passOn: "Pass it on",
    over: "The night is over",
    layDown: "Put the device where everyone can see it.",
  },
  calls: {
    layDown:
      "Lay the device where all can reach it, with the sound up. When your role is called, tap a name.",
    time: "Time left",
    missed: "You cannot pick that name.",
  },
  peek: {
    hint: "Forgotten your card, or want to show it? Tap your own name.",
    done: "Back to the day",
  },
  menu: {
    title: "Menu",
    rules: "Tonight's rules",
    remove: "Take a player out",
    noReturn: "They cannot come back into this game.",
    narrate: "Let a person narrate",
    narrateAsk: "Is the device with someone who is not playing?",
    dealAgain: "Deal again",
    dealAgainAsk: "Deal new cards?",
    abandon: "Abandon the game",
    abandonAsk: "Abandon this game?",
    noWinner: "This game ends with no winner.",
    otherGame: "Pick another game",
  },
};
