// The night as a step of the game: it takes picks until it can close.

import type { Draft } from "../draft.ts";
import { tell } from "../draft.ts";
import type { NightPick } from "../events.ts";
import { endHalf, keepNight } from "../flow.ts";
import { bury, watchersOf } from "../ghosts.ts";
import type { StageOf } from "../state.ts";
import { livingMafia } from "../state.ts";
import { endsNight, findingFrom, isFinal, isJoint } from "./picks.ts";
import { resolveNight } from "./resolve.ts";

type NightStage = StageOf<"night">;

export function pick(draft: Draft, stage: NightStage, choice: NightPick): void {
  const { state } = draft;
  // M6
  const pickers = isJoint(state, choice) ? livingMafia(state) : [choice.seat];
  const witnesses = [...pickers, ...watchersOf(state)];
  tell(draft, witnesses, { type: "picked", round: state.round, ...choice });
  const finding = findingFrom(state, choice);
  if (finding) {
    state.findings = [...state.findings, finding];
    tell(draft, witnesses, { type: "found", ...finding });
  }
  const kept = stage.picks.filter((old) => old.seat !== choice.seat || isFinal(state, old));
  settleNight(draft, { phase: "night", picks: [...kept, choice] });
}

export function settleNight(draft: Draft, stage: NightStage): void {
  draft.state.stage = stage;
  if (endsNight(draft.state, stage.picks)) closeNight(draft, stage);
}

export function closeNight(draft: Draft, { picks }: NightStage): void {
  const { state, dice } = draft;
  const { round } = state;
  const { attacked, saved, dead } = resolveNight(state, picks, (tied) =>
    dice(`victim/${round}`).pick(tied),
  );
  keepNight(draft, { round, picks, attacked, saved });
  if (dead.length === 0) tell(draft, "everyone", { type: "quiet-night", round });
  for (const seat of dead)
    tell(draft, "everyone", { type: "killed", round, ...bury(draft, seat, false) });
  endHalf(draft, "night");
}
