// The talk that opens a day: a free discussion (M8), or speeches in turn (C17).

import type { Seat } from "../../../engine/game.ts";
import { type Draft, openStep, tell } from "../draft.ts";
import type { SeatMove } from "../moves.ts";
import type { Objection } from "../refusals.ts";
import { isAlive, type MafiaState, type StageOf } from "../state.ts";
import { openNominations } from "./nominations.ts";

type Speech = StageOf<"speech">;

export function openTalk(draft: Draft): void {
  const { rules, captain, lastOut } = draft.state;
  if (!rules.speeches) openStep(draft, { phase: "discuss", ready: [] });
  else if (captain !== null) openStep(draft, { phase: "speech", speaker: captain, next: null });
  else beginSpeeches(draft, upFrom(draft.state.living, lastOut ?? -1));
}

/** C19: a fresh discussion, or the speeches that are left. */
export function resumeTalk(draft: Draft, speakers: readonly Seat[] | null): void {
  tell(draft, "everyone", { type: "talk-resumed" });
  if (speakers) giveFloor(draft, speakers);
  else openTalk(draft);
}

/** The living, going up the seats and round, from the first one after `seat`. */
function upFrom(living: readonly Seat[], seat: Seat): Seat[] {
  return [...living.filter((other) => other > seat), ...living.filter((other) => other <= seat)];
}

/** The two ways round the table that a captain may choose, up the seats first. Both end with them. */
export function waysRound(living: readonly Seat[], captain: Seat): [Seat[], Seat[]] {
  const up = upFrom(living, captain);
  return [up, [...up.slice(0, -1).reverse(), captain]];
}

export function objectInSpeech(
  { living }: MafiaState,
  speech: Speech,
  move: SeatMove,
): Objection | null {
  if (move.type !== "done" && (move.type !== "open" || speech.next)) return "wrong-phase";
  if (move.seat !== speech.speaker) return "not-the-speaker";
  if (move.type !== "open") return speech.next ? null : "open-first";
  return waysRound(living, move.seat).some(([first]) => first === move.target)
    ? null
    : "not-a-neighbour";
}

/** Ends the speaker's turn. For a captain who has yet to open, it starts from `first`, or goes up. */
export function endSpeech(
  draft: Draft,
  { speaker, next }: Speech,
  first: Seat | null,
  said: { readonly text?: string },
): void {
  if (next) {
    tell(draft, "everyone", { type: "spoke", phase: "speech", seat: speaker, ...said });
    giveFloor(draft, next);
  } else {
    const [up, down] = waysRound(draft.state.living, speaker);
    beginSpeeches(draft, first === null || first === up[0] ? up : down);
  }
}

export function removeFromSpeeches(draft: Draft, speech: Speech, gone: Seat): void {
  const next = speech.next?.filter((seat) => seat !== gone) ?? null;
  if (speech.speaker !== gone) draft.state.stage = { ...speech, next };
  else if (next) giveFloor(draft, next);
  else openTalk(draft);
}

function beginSpeeches(draft: Draft, speakers: readonly Seat[]): void {
  tell(draft, "everyone", { type: "speeches-opened", speakers });
  giveFloor(draft, speakers);
}

function giveFloor(draft: Draft, speakers: readonly Seat[]): void {
  const [speaker, ...next] = speakers.filter((seat) => isAlive(draft.state, seat));
  if (speaker === undefined) openNominations(draft);
  else openStep(draft, { phase: "speech", speaker, next });
}
