// Casting a vote, which is the same in a lynching and in an election.

import type { Seat } from "../../../engine/game.ts";
import { type Draft, tell } from "../draft.ts";
import { electorsOf, type MafiaState, type StageOf, type Vote } from "../state.ts";
import type { Count } from "./count.ts";
import { isOpenBallot, votersAt } from "./count.ts";

/** C16, C18, C21: whom a ballot waits for. */
export function votersIn(state: MafiaState, ballot: StageOf<"vote" | "elect">): readonly Seat[] {
  const electors = electorsOf(state);
  if (ballot.phase === "elect") return electors.filter((seat) => !ballot.stood.includes(seat));
  return votersAt(ballot, electors);
}

/** M12: tells the table what it may know of a vote, and returns the votes that now stand. */
export function cast(
  draft: Draft,
  votes: readonly Vote[],
  vote: Vote,
  reason: { readonly text?: string },
): Vote[] {
  const { seat } = vote;
  const others = votes.filter((made) => made.seat !== seat);
  const isFirst = others.length === votes.length;
  if (isOpenBallot(draft.state.rules))
    tell(draft, "everyone", { type: "voted", ...vote, ...reason });
  else if (isFirst) tell(draft, "everyone", { type: "cast", seat });
  return [...others, vote];
}

/** Tells a ballot's count. A sealed one shows its votes first (C22). */
export function tellCount(
  draft: Draft,
  type: "tallied" | "election-tallied",
  votes: readonly Vote[],
  count: Count,
): void {
  const sealed = draft.state.rules.ballot === "sealed";
  const shown = sealed ? [...votes].sort((a, b) => a.seat - b.seat) : [];
  for (const vote of shown) tell(draft, "everyone", { type: "voted", ...vote });
  tell(draft, "everyone", { type, ...count, ...(sealed && { sealed }) });
}
