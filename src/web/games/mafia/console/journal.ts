// What this device has been told that the room has not: the script's answers, kept through a
// reload.
import type { Connection } from "../../../../client/connection.ts";
import { isObject } from "../../../../engine/plain.ts";
import type { MemberId } from "../../../../rooms/room.ts";
import { shared, useShared } from "../../../ui/shared.ts";
import { isFlag, isText, stored } from "../../../ui/stored.ts";
import type { Answer, Notes } from "./script/cue.ts";

/** A game with real cards. If the room's players or rules change before it starts, it is void. */
export interface RealCards {
  readonly players: readonly MemberId[];
  readonly rules: object;
  readonly firstOut: boolean;
  /** The name of the device's owner, where they play too. They join `players` as the match starts. */
  readonly owner?: string | undefined;
  /** The room has been told the deal. */
  readonly started: boolean;
}

export interface Journal {
  readonly code: string;
  /** Counts the room's matches. With real cards it may be the one that has yet to start. */
  readonly match: number;
  readonly cards: RealCards | null;
  readonly notes: Notes;
}

const MOST_ROOMS = 4;

function isNumbers(value: unknown): value is number[] {
  return Array.isArray(value) && value.every(Number.isInteger);
}

function isJournal(value: unknown): value is Journal {
  if (!isObject(value) || !isObject(value.notes)) return false;
  const { code, match, cards, notes } = value;
  const hasCards =
    isObject(cards) &&
    isNumbers(cards.players) &&
    isObject(cards.rules) &&
    (cards.owner === undefined || isText(cards.owner)) &&
    [cards.firstOut, cards.started].every(isFlag);
  return (
    isText(code) &&
    Number.isInteger(match) &&
    (cards === null || hasCards) &&
    Object.values(notes).every(isNumbers)
  );
}

const kept = stored(
  "console",
  1,
  (value): value is readonly Journal[] => Array.isArray(value) && value.every(isJournal),
);
const journals = shared(kept.get() ?? []);

// Another tab may be the narrator's too, and must not have its notes written over.
addEventListener("storage", () => journals.set(kept.get() ?? []));

export function keepJournal(journal: Journal): void {
  const others = journals.get().filter(({ code }) => code !== journal.code);
  journals.set([...others, journal].slice(-MOST_ROOMS));
  kept.set(journals.get());
}

/** The journal of the room's match or, in the lobby, of its next. */
export function useJournal({ code, room, view }: Connection): Journal {
  const match = view ? room.matches : room.matches + 1;
  const found = useShared(journals).find((each) => each.code === code && each.match === match);
  // Real cards that were put away, for a match that was then dealt some other way.
  const isVoid = view !== null && found?.cards?.started === false;
  return found && !isVoid ? found : { code, match, cards: null, notes: {} };
}

export function note(journal: Journal, id: string, answer: Answer): void {
  keepJournal({ ...journal, notes: { ...journal.notes, [id]: answer } });
}

export function strike(journal: Journal, id: string): void {
  const { [id]: _, ...notes } = journal.notes;
  keepJournal({ ...journal, notes });
}
