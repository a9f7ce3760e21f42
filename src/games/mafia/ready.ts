// The two steps that wait for players to say that they are ready: the deal and the discussion.

import type { Seat } from "../../engine/game.ts";
import { majorityOf } from "./day/count.ts";
import { openNominations } from "./day/nominations.ts";
import { type Draft, tell } from "./draft.ts";
import { beginHalf } from "./flow.ts";
import type { StageOf } from "./state.ts";

type Waiting = StageOf<"deal" | "discuss">;

export function sayReady(draft: Draft, stage: Waiting, seat: Seat): void {
  tell(draft, "everyone", { type: "readied", seat });
  settleWaiting(draft, { ...stage, ready: [...stage.ready, seat] });
}

export function settleWaiting(draft: Draft, stage: Waiting): void {
  draft.state.stage = stage;
  const living = draft.state.living.length;
  // M2 waits for all, and M8 for more than half.
  const needed = stage.phase === "deal" ? living : majorityOf(living);
  if (stage.ready.length >= needed) closeWaiting(draft, stage);
}

export function closeWaiting(draft: Draft, stage: Waiting): void {
  if (stage.phase === "deal") beginHalf(draft, draft.state.rules.start);
  else openNominations(draft);
}
