import type { Reason } from "../../../games/mafia/bots/reasons.ts";

/** No line names a role, since themes and tables rename them. */
export const en: Readonly<Record<Reason["type"], (name: string) => readonly string[]>> = {
  hunch: () => [
    "Call it a hunch.",
    "Far too calm for my liking.",
    "I have no proof, only a bad feeling.",
    "Somebody has to go first.",
    "That is the face of someone who slept well.",
    "I should like to hear them explain themselves.",
  ],
  "my-finding": () => [
    "I looked into them myself. Guilty.",
    "This is no guess: I checked.",
    "I told you what I found, and I stand by it.",
  ],
  "caught-lying": () => [
    "Their story does not add up.",
    "What they told us cannot be true.",
    "Why would an innocent lie to us?",
  ],
  "against-me": () => [
    "They came after me, and I know that I am innocent.",
    "Rather keen to be rid of me, aren't they?",
    "Whoever points at me has something to hide.",
  ],
  "few-left": () => [
    "Cross off those we can trust, and see who is left.",
    "Nobody has vouched for them.",
    "We are running out of other suspects.",
  ],
  "accused-by": (name) => [
    `${name} says they are guilty, and I believe it.`,
    `You all heard ${name}.`,
    `I am taking ${name}'s word for it.`,
  ],
  "rival-of": (name) => [
    `They and ${name} claim the same card. One of them is lying.`,
    `It is their word against ${name}'s, and I have chosen.`,
    `${name} tells the same story, and tells it better.`,
  ],
  "helped-lynch": (name) => [
    `They voted out ${name}, who was innocent.`,
    `Remember who wanted ${name} gone.`,
    `${name} would still be here but for votes like theirs.`,
  ],
  "went-easy-on": (name) => [
    `When we caught ${name}, their vote was elsewhere.`,
    `They were oddly gentle with ${name}.`,
    `They would not vote for ${name}. I wonder why.`,
  ],
  "suspected-by": (name) => [
    `${name} suspected them, and look what happened to ${name}.`,
    `${name} voted against them and did not see the morning.`,
    `I am finishing what ${name} started.`,
  ],
  innocent: () => [
    "You have the wrong person.",
    "I was asleep all night, like any honest soul.",
    "Vote me out and you waste a day that we cannot spare.",
    "I have nothing to hide, and nothing clever to say.",
  ],
  "my-claim": () => [
    "I have told you who I am. You need me.",
    "Lose me, and you lose all that I can do for you.",
    "I have been open about my card. Think who gains if I go.",
  ],
  "cleared-by": (name) => [
    `${name} has vouched for me.`,
    `Ask ${name}: I am innocent.`,
    `If you believe ${name}, you must believe me.`,
  ],
  "helped-catch": (name) => [
    `I voted against ${name}. Would a partner do that?`,
    `Who helped you catch ${name}? I did.`,
    `Look at my record: I was right about ${name}.`,
  ],
  "framed-by": (name) => [
    `${name} is lying about me. Ask yourselves why.`,
    `This is ${name}'s doing, and none of it is true.`,
    `When you see that I was innocent, remember ${name}.`,
  ],
  "look-at": (name) => [
    `It is not me. Take a good look at ${name}.`,
    `While you stare at me, ${name} is getting away with it.`,
    `My vote is going to ${name}, and so should yours.`,
  ],
};
