// The picks of a watch on one device. Most are held in the journal until the watch is over, since
// a watch that ended by itself would show that the last player to tap had made it end.

import type { Seat } from "../../../../engine/game.ts";
import { at } from "../../../../engine/plain.ts";
import type { NightPick } from "../../../../games/mafia/events.ts";
import type { SeatMove } from "../../../../games/mafia/moves.ts";
import { isFinal, pickFrom, watchOf } from "../../../../games/mafia/night/picks.ts";
import { situationOf } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { eventsOf, livingOf } from "../../../../games/mafia/reading.ts";
import type { Notes } from "../console/script/cue.ts";
import { eventsInWatch, goneInWatch, handedId, keysInTakes } from "../console/script/lap.ts";
import { ownPick } from "../strip/answer.ts";
import { type Answer, type Key, keysFor, type Tapping, tapOn } from "../strip/taps.ts";

/** All that the device knows of a night. */
export interface Night {
  /** The narrator's view. It decides what is sent when, and is never drawn. */
  readonly secrets: MafiaView;
  readonly viewOf: (seat: Seat) => MafiaView;
  readonly notes: Notes;
}

/** What a tap comes to. */
export interface Tapped {
  /** To be added to the journal. */
  readonly notes: Notes;
  /** To be played at once. */
  readonly move?: SeatMove | undefined;
  /** The key, if it did not count. */
  readonly missed?: Key | undefined;
}

/** Names a note about the open watch. Saved games hold these, and midnight's have no watch in them. */
export function idIn({ round, watch = "midnight" }: MafiaView, key: string): string {
  return watch === "midnight" ? `device/${round}/${key}` : `device/${round}/${watch}/${key}`;
}

/** The same, for a turn or a call, which comes round again whenever a player is taken out. */
export function idInTake(view: MafiaView, key: string): string {
  return idIn(view, at(keysInTakes(goneInWatch(view), key), 0));
}

/** Whether a removal has interrupted this watch's turns or calls. */
export function isRetake(view: MafiaView, notes: Notes, kind: "lap" | "call"): boolean {
  const [, ...earlier] = keysInTakes(goneInWatch(view), `${kind}/`);
  return earlier.some((key) => Object.keys(notes).some((id) => id.startsWith(idIn(view, key))));
}

/** C11: taps that were made in one role must not be read as the pick of another. */
export function pickId(secrets: MafiaView, seat: Seat): string {
  const change = eventsOf(eventsInWatch(secrets), "became").findLast((it) => it.seat === seat);
  return idIn(secrets, change ? `pick/${seat}/${change.role}` : `pick/${seat}`);
}

const firstId = (view: MafiaView, seat: Seat): string => idInTake(view, `first/${seat}`);

/** Whether a seat has yet to tap in a watch that has been interrupted. */
export function owesATap({ secrets, notes }: Night, seat: Seat): boolean {
  const isInterrupted = goneInWatch(secrets).length > 0 || handedId(secrets) in notes;
  return isInterrupted && !(firstId(secrets, seat) in notes);
}

function pickIn({ watch = "midnight" }: MafiaView, move: Answer): NightPick | null {
  return move.seat === undefined ? null : pickFrom(move, watch);
}

/** The first of a seat's two taps, while the second is awaited. */
export function tappingOf({ secrets, notes }: Night, seat: Seat): Tapping {
  return { first: notes[firstId(secrets, seat)]?.[0] };
}

/** A pick is held as its taps. They are tapped again here, so one that a removal has voided is gone. */
function heldPick({ secrets, viewOf, notes }: Night, seat: Seat): NightPick | null {
  let tapping: Tapping = {};
  for (const key of notes[pickId(secrets, seat)] ?? []) {
    const next = tapOn(viewOf(seat), tapping, key);
    if (next.move) return pickIn(secrets, next.move);
    tapping = next.tapping;
  }
  return null;
}

export function heldPicks(night: Night): NightPick[] {
  return livingOf(night.secrets).flatMap((seat) => heldPick(night, seat) ?? []);
}

/** A seat's own view, as it would be if their held pick had been played. */
export function ownView(night: Night, seat: Seat): MafiaView {
  const view = night.viewOf(seat);
  const held = heldPick(night, seat);
  if (!held) return view;
  const others = view.picks.filter((pick) => pick.seat !== seat || watchOf(pick) !== view.watch);
  return { ...view, picks: [...others, held] };
}

/** Whether a seat has had an answer, after which their pick cannot change (M5). */
export function isSettled(view: MafiaView): boolean {
  const pick = ownPick(view);
  return pick !== undefined && isFinal(situationOf(view), pick);
}

interface Tapper {
  readonly seat: Seat;
  /** The view by whose controls they tap. */
  readonly view: MafiaView;
  /** Others who are awake with them, and whose pick it is too. */
  readonly partners?: readonly Seat[];
  /** Whether someone who has yet to take their turn must see the pick. */
  readonly isWatched?: boolean;
}

export function tapBy(night: Night, tapper: Tapper, key: Key): Tapped {
  const { secrets, viewOf } = night;
  const { seat, view, partners = [], isWatched = false } = tapper;
  if (isSettled(view)) return { notes: {} };
  const { tapping, move } = tapOn(view, tappingOf(night, seat), key);
  const begun = { [firstId(secrets, seat)]: tapping.first === undefined ? [] : [tapping.first] };
  const pick = move && pickIn(secrets, move);
  if (!pick || move.seat === undefined) return { notes: begun, missed: tapping.missed };
  if (isWatched || isFinal(situationOf(secrets), pick)) {
    return { notes: { ...begun, [pickId(secrets, seat)]: [] }, move };
  }
  const held = [seat, ...partners].map((each) => [
    pickId(secrets, each),
    keysFor(viewOf(each), move),
  ]);
  return { notes: { ...begun, ...Object.fromEntries(held) } };
}
