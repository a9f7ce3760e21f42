// The referee's own voice: courteous, bored, and not quite safe.
type Said = readonly ((words: string) => string)[];

/** A quoted card at the start of a sentence. */
const leading = (card: string): string => card.replace(/[a-z]/i, (first) => first.toUpperCase());

/** Each is handed a player's name, a card's, or the truth, as its comment says. */
const moments = {
  /** The truth. */
  opening: [
    (truth) => `I am Monkey, your referee. Here is the truth: ${truth}. Mend it, or twist it.`,
    (truth) =>
      `Monkey here. Cause and effect have come loose, and one fact hangs by a thread: ${truth}.`,
    (truth) => `Sit. I am Monkey, and I am told that this happened: ${truth}. We shall see.`,
  ],
  tournament: [
    () =>
      "I am Monkey, your referee. Two tables, two truths, and only two of you will matter by the end.",
    () =>
      "Monkey here. The lots have spoken: an upper table and a lower. Do not get fond of your chairs.",
  ],
  final: [
    (truth) => `The final. Whoever loses it disappears, in every sense. The truth: ${truth}.`,
    (truth) => `One table left, and the losers will never have been here. The truth: ${truth}.`,
  ],
  /** Whoever plays first. */
  begin: [(name) => `The first turn is ${name}’s. No whispering: I have excellent ears.`],
  beginBoth: [() => "Two tables at once. No whispering: I have an ear for each."],
  /** The card. */
  first: [
    (card) => `${leading(card)}. So much is true, and the rest of its kind are waste paper.`,
    (card) => `${leading(card)}. One stitch in the torn world.`,
    (card) => `${leading(card)}. The first truth. They always look so harmless.`,
  ],
  second: [
    (card) => `${leading(card)}. Two truths. The past is starting to set.`,
    (card) => `${leading(card)}. Half a fact. Are your hands growing heavy?`,
    (card) => `${leading(card)}. That makes two, and I have stopped yawning.`,
  ],
  third: [
    (card) => `${leading(card)}. Three truths. One more, and it will always have happened.`,
    (card) => `${leading(card)}. Three. Somebody knows where the last one is.`,
    (card) => `${leading(card)}. One card now stands between cause and effect.`,
  ],
  undone: [
    (card) => `${leading(card)}? I remember no such thing. The Black has been at the past.`,
    (card) => `The Black! ${leading(card)} was true a moment ago.`,
    (card) => `Effect goes back into its cause, and ${card} with it.`,
  ],
  /** The player. */
  cursed: [
    (name) => `A curse on ${name}. Hold it up, so that we can all enjoy it.`,
    (name) => `${name} has one card fewer to hide behind.`,
    (name) => `That card is yours for life, ${name}. It may not be long.`,
    (name) => `Poor ${name}. I would help, but I am the referee.`,
    (name) => `Face up, please, ${name}. Rules are rules.`,
  ],
  truthCursed: [
    (name) => `A truth, cursed! It stays there for as long as ${name} does.`,
    (name) => `Everyone can see the truth now, and ${name} cannot tell it.`,
  ],
  called: [
    (name) => `The Red has spoken. Hand it over, ${name}.`,
    (name) => `Nobody hides from the Red, ${name}.`,
  ],
  stuck: [
    (name) => `A hand full of nothing. Goodbye, ${name}.`,
    (name) => `${name} has run out of things that could have happened.`,
    (name) => `No card, no ${name}. Mind the empty chair.`,
  ],
  "self-destruct": [
    (name) => `${name} would rather vanish than play. How very noble.`,
    (name) => `${name} self-destructs. I do like a tidy player.`,
    (name) => `So that is your answer, ${name}. Leave the cards.`,
  ],
  removed: [(name) => `${name} is disqualified. The referee’s word is final.`],
  reshuffled: [
    () => "What was thrown away comes round again. I shuffle.",
    () => "The pile is spent. Let us have the past over again.",
    () => "Another shuffle. I have all the time there is.",
  ],
  stopped: [() => "Enough. I am closing the pile: play what you hold."],
  /** The truth. */
  mended: [
    (truth) => `The fourth truth! ${truth}. It is so, and it always was.`,
    (truth) => `Four! ${truth}. Cause, meet effect.`,
    (truth) => `${truth}. There: the world is mended.`,
  ],
  /** The winners. */
  outlasted: [
    (names) => `Nobody is left to argue with ${names}.`,
    (names) => `Only empty chairs face ${names}. The table is closed.`,
    (names) => `The table goes to ${names}, by the simple method of still existing.`,
  ],
  over: [
    (names) => `My compliments to ${names}. As for the others: what others?`,
    (names) => `${names} may go home. I cannot recall that anyone else played.`,
  ],
  deserted: [() => "A final with nobody in it. I declare myself the winner."],
} satisfies Record<string, Said>;

export type Moment = keyof typeof moments;

export const en: Readonly<Record<Moment, Said>> = moments;
