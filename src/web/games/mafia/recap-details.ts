// The sentences that a recap keeps of one chapter.
import type { MafiaView } from "../../../games/mafia/parts.ts";
import { NIGHT_ACTS, type NightAct } from "../../../games/mafia/rules.ts";
import { joined } from "../../../text/join.ts";
import type { Language } from "../../../text/language.ts";
import { type Cast, castOf } from "../../../text/mafia/events.ts";
import { type Happening, happeningSentence, whoWent } from "../../../text/mafia/hindsight.ts";
import { say } from "../../../text/message.ts";
import { mafiaActsText } from "../../../text/messages/mafia-acts.ts";
import { mafiaEventsText } from "../../../text/messages/mafia-events.ts";
import { recapText } from "../../../text/messages/recap.ts";
import type { Action } from "./story/actions.ts";
import type { Chapter } from "./story/chapters.ts";

/** Matters of procedure. */
const DULL: readonly Happening["type"][] = ["campaign-opened", "withdrew"];

/** A count names only those who led it. */
const MOST_COUNTED = 3;
/** More voters than this are a crowd, and go unnamed. */
const MOST_NAMED = 8;

interface Told {
  readonly words: string;
  readonly isVital: boolean;
}

export function detailsOf(language: Language, view: MafiaView, chapter: Chapter): Told[] {
  const cast = castOf(language, view);
  const notes = chapter.notes.filter((note) => !isDull(note, chapter));
  const actions = chapter.actions.flat();
  const drawn = actions.flatMap(({ act, seats, target }) =>
    act === "nominate" && seats.length === 0 && target !== null
      ? [mafiaEventsText[language].events.nominated.byLot({ target: cast.who(target) })]
      : [],
  );
  const deeds = NIGHT_ACTS.filter((act) => act !== "suspect").flatMap((act) => {
    const untold = actions.filter((action) => action.act === act && !isTold(action, notes));
    return deedsOf(language, cast, act, untold);
  });
  const ballot = chapter.actions.findLast(([first]) => /^(re)?vote$/.test(first?.act ?? ""));
  const votes = ballot ? [countOf(language, cast, ballot), ...leadOf(language, cast, ballot)] : [];
  return [
    ...[...deeds, ...drawn, ...votes].map((words) => ({ words, isVital: false })),
    ...notes.map((note) => ({
      words: happeningSentence(language, view, note),
      isVital: note.type === "became" || note.type === "drawn" || whoWent(note) !== undefined,
    })),
  ];
}

function isDull(note: Happening, { notes }: Chapter): boolean {
  if (note.type !== "carried") return DULL.includes(note.type) && !("unanswered" in note);
  // The lot mattered if it fell on one who could not attack.
  return !(note.byLot && notes.some((it) => it.type === "blocked" && it.seat === note.seat));
}

/** Whether a note says this and more, as what a check found or what an attack met. */
function isTold({ act, seats, target }: Action, notes: readonly Happening[]): boolean {
  return notes.some((note) => {
    switch (note.type) {
      case "struck": {
        const { kind, seat } = note.blow;
        if (note.blow.target !== target) return false;
        return kind === "pack" ? act === "kill" : act !== "kill" && seats.every((s) => s === seat);
      }
      case "found":
      case "probed":
      case "tracked":
      case "watched":
        return act !== "kill" && note.target === target && seats.includes(note.seat);
      default:
        return false;
    }
  });
}

/** One sentence for all who did a thing together, and for both targets of a power that has two. */
function deedsOf(
  language: Language,
  { all }: Cast,
  act: NightAct,
  actions: readonly Action[],
): string[] {
  return [...new Set(actions.map(({ seats }) => all(seats)))].map((name) => {
    const own = actions.filter(({ seats }) => all(seats) === name);
    const target = all(own.flatMap(({ target }) => target ?? []));
    return say(mafiaActsText[language].acts[act].told, { name, target, isSelf: name === target });
  });
}

/** Who gave the most votes, where one player had them and the ballot was open. */
function leadOf(
  language: Language,
  { who, all }: Cast,
  [first, next]: readonly Action[],
): string[] {
  if (!first || first.target === null || first.count === next?.count) return [];
  const { seats, target } = first;
  if (seats.length === 0 || seats.length > MOST_NAMED) return [];
  return [mafiaEventsText[language].events.voted.vote({ name: all(seats), target: who(target) })];
}

function countOf(language: Language, { who }: Cast, ballot: readonly Action[]): string {
  const text = mafiaEventsText[language].events.tallied;
  const rest = ballot.length > MOST_COUNTED + 1 ? ballot.slice(MOST_COUNTED) : [];
  const counts = ballot
    .slice(0, ballot.length - rest.length)
    .map(({ count, target }) =>
      target === null ? text.passes({ count }) : text.votes({ count, name: who(target) }),
    );
  const others = rest.reduce((sum, { count }) => sum + count, 0);
  const more = others > 0 && recapText[language].otherVotes({ count: others });
  return text.count({ counts: joined(language, "clauses", [...counts, more]) });
}
