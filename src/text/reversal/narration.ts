// Monkey speaks of public events only, so every view of a match hears the same.

import { at, isSame } from "../../engine/plain.ts";
import type { Ordinary } from "../../games/reversal/cards.ts";
import { legOf, overallOf } from "../../games/reversal/legs.ts";
import { FINAL } from "../../games/reversal/rules.ts";
import type { ReversalEvent, ReversalScene, ReversalView } from "../../games/reversal/types.ts";
import { capitalised } from "../forms.ts";
import type { Language } from "../language.ts";
import type { Message } from "../message.ts";
import { say } from "../message.ts";
import { reversalText } from "../messages/reversal.ts";
import type { Line, Sting } from "../speech.ts";
import { hashOf } from "../speech.ts";
import { type Terms, termsOf } from "./terms.ts";

interface Telling {
  readonly language: Language;
  /** Names the match, and varies the choice of words between matches. */
  readonly seed: string;
  readonly beat: ReversalEvent | null;
  /** How the first leg ended, if this match is its return leg. */
  readonly firstLeg?: ReversalScene | null;
}

type Moment = Exclude<keyof typeof reversalText.en.narration, "returning" | "overall">;

/** What Monkey remarks on, and the name, names, card or truth that the remark is about. */
type Cue = readonly [moment: Moment, words: string, sting?: Sting];

const TRUTHS: readonly Moment[] = ["first", "second", "third"];

/** The line for a beat or the result, or else for the latest thing worth a remark. */
export function narrate(view: ReversalView, telling: Telling): Line[] {
  const { language, seed, beat } = telling;
  const ofLegs = lineOfLegs(view, telling);
  if (ofLegs) return [ofLegs];
  const terms = termsOf(language, view);
  const lineFor = ([moment, words, sting]: Cue, earlier: number): Line => {
    const openingCard = capitalised(language, words);
    const values = { name: words, names: words, card: words, openingCard, truth: words };
    const choices: readonly Message<typeof values>[] = reversalText[language].narration[moment];
    const text = say(at(choices, (hashOf(seed) + earlier) % choices.length), values);
    return { id: `${seed}/${moment}/${earlier}`, text, ...(sting && { sting }) };
  };
  if (!beat && view.result) {
    const { winners } = view.result;
    return [
      lineFor(winners.length ? ["over", terms.names(winners), "victory"] : ["deserted", ""], 0),
    ];
  }
  const cued = view.events.flatMap((event) => {
    const cue = cueFor(view, event, terms);
    return cue ? [{ event, cue }] : [];
  });
  const index = beat ? cued.findIndex(({ event }) => isSame(event, beat)) : cued.length - 1;
  const told = cued[index];
  if (!told) return [];
  const { event, cue } = told;
  const earlier = cued.slice(0, index).filter((other) => other.cue[0] === cue[0]).length;
  const line = lineFor(cue, earlier);
  const isOneOfTwo = view.tables.length > 1 && "table" in event && event.table !== FINAL;
  if (!isOneOfTwo || event.type === "table-set") return [line];
  return [
    {
      ...line,
      text: reversalText[language].atTable({
        table: terms.table(event.table),
        sentence: line.text,
      }),
    },
  ];
}

/** A return leg opens with what is to beat, and closes with who won over both games. */
function lineOfLegs(view: ReversalView, { language, seed, beat, firstLeg }: Telling): Line | null {
  const first = firstLeg && legOf(firstLeg);
  if (!first) return null;
  const terms = termsOf(language, view);
  const { returning, overall: endings } = reversalText[language].narration;
  if (beat?.type === "lots-drawn") {
    const truth = terms.truth(at(view.tables, 0).truth);
    const values = { names: terms.names(first.losers), turns: first.turns, truth };
    const text = say(at(returning, hashOf(seed) % returning.length), values);
    return { id: `${seed}/returning`, text, sting: "deal" };
  }
  const overall = !beat && overallOf(firstLeg, view);
  if (!overall) return null;
  const turns = Math.min(...overall.legs.map((leg) => leg.turns));
  const text = say(endings[overall.by], { names: terms.names(overall.winners), turns });
  return { id: `${seed}/overall`, text, sting: "victory" };
}

function cueFor(view: ReversalView, event: ReversalEvent, terms: Terms): Cue | null {
  const truthAt = (table: number): readonly Ordinary[] => at(view.tables, table).truth;
  switch (event.type) {
    case "lots-drawn":
      return [event.tables === 1 ? "opening" : "tournament", terms.truth(truthAt(0)), "deal"];
    case "final-opened":
      return ["final", terms.truth(truthAt(FINAL)), "deal"];
    case "table-set":
      if (view.tables.length > 1 && event.table !== FINAL) return ["beginBoth", ""];
      return event.seats[0] === undefined ? null : ["begin", terms.name(event.seats[0])];
    case "truth-laid": {
      const moment = TRUTHS[event.truths - 1];
      return moment ? [moment, terms.card(event.card), "flip"] : null;
    }
    case "truth-taken":
      return ["undone", terms.card(event.card), "flip"];
    case "cursed": {
      const isTruth = truthAt(event.table).some((card) => card === event.card);
      return [isTruth ? "truthCursed" : "cursed", terms.name(event.seat)];
    }
    case "called":
      return ["called", terms.name(event.seat)];
    case "eliminated":
      return [event.by, terms.name(event.seat), "death"];
    case "reshuffled":
      return ["reshuffled", ""];
    case "drawing-stopped":
      return ["stopped", ""];
    case "table-won":
      if (event.by === "truth") return ["mended", terms.truth(truthAt(event.table)), "truth"];
      return event.winners.length ? ["outlasted", terms.names(event.winners), "death"] : null;
    default:
      return null;
  }
}
