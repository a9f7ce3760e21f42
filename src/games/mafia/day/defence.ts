import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import { type Draft, openStep, tell } from "../draft.ts";
import { isAlive, type StageOf } from "../state.ts";
import { openBallot } from "./ballot.ts";

/** M11 */
export function openDefence(draft: Draft, candidates: readonly Seat[]): void {
  openStep(draft, { phase: "defence", candidates, speaker: at(candidates, 0) });
  tell(draft, "everyone", { type: "defence-opened", candidates });
}

/** Gives the floor to the next nominee. The one who had it may just have been removed. */
export function nextSpeaker(draft: Draft, stage: StageOf<"defence">): void {
  const speaker = stage.candidates[stage.candidates.indexOf(stage.speaker) + 1];
  const candidates = stage.candidates.filter((seat) => isAlive(draft.state, seat));
  if (speaker === undefined) openBallot(draft, candidates);
  else openStep(draft, { phase: "defence", candidates, speaker });
}
