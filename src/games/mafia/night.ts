import type { Seat } from "../../engine/game.ts";
import { type Draft, tell } from "./draft.ts";
import type { NightPick } from "./events.ts";
import { endHalf, keepNight } from "./flow.ts";
import { bury, watchersOf } from "./ghosts.ts";
import type { Objection } from "./refusals.ts";
import { investigate } from "./roles/detective.ts";
import { ROLES } from "./roles/index.ts";
import { isMafia, livingMafia, type MafiaState, roleOf, type StageOf } from "./state.ts";
import { leadersOf, totalsOf } from "./tally.ts";

type NightStage = StageOf<"night">;

export function objectToPick(
  state: MafiaState,
  { seat, act, target }: NightPick,
): Objection | null {
  const role = ROLES[roleOf(state, seat)];
  if (act === role.act) return role.objection(state, seat, target);
  if (act !== "suspect") return "not-your-power";
  // M3, M5: a power with no target left, a detective's once used, gives way to suspecting.
  const hasTarget = state.living.some((other) => !role.objection(state, seat, other));
  return hasTarget ? "use-your-power" : ROLES.townsperson.objection(state, seat, target);
}

export function pick(draft: Draft, stage: NightStage, choice: NightPick): void {
  const { state } = draft;
  const { seat, act, target } = choice;
  // M6
  const witnesses = [...(act === "kill" ? livingMafia(state) : [seat]), ...watchersOf(state)];
  tell(draft, witnesses, { type: "picked", round: state.round, ...choice });
  if (act === "investigate") {
    const finding = investigate(state, seat, target);
    state.findings = [...state.findings, finding];
    tell(draft, witnesses, { type: "found", ...finding });
  }
  const kept = stage.picks.filter((old) => old.seat !== seat || old.act === "investigate");
  settleNight(draft, { phase: "night", picks: [...kept, choice] });
}

/** M7: the night ends when everyone has picked and the mafia agree. */
export function settleNight(draft: Draft, stage: NightStage): void {
  const { state } = draft;
  state.stage = stage;
  const allPicked = state.living.every((seat) => stage.picks.some((made) => made.seat === seat));
  if (allPicked && new Set(targetsOf(stage, "kill")).size === 1) closeNight(draft, stage);
}

export function closeNight(draft: Draft, stage: NightStage): void {
  const { state, dice } = draft;
  const { round } = state;
  // M23: with no pick, the whole town ties at none.
  const town = state.living.filter((seat) => !isMafia(state, seat));
  const leaders = leadersOf(totalsOf(town, targetsOf(stage, "kill")));
  const attacked = dice(`victim/${round}`).pick(leaders);
  const saved = targetsOf(stage, "heal").includes(attacked);
  keepNight(draft, { round, picks: stage.picks, attacked, saved });
  if (saved) tell(draft, "everyone", { type: "quiet-night", round });
  else tell(draft, "everyone", { type: "killed", round, ...bury(draft, attacked, false) });
  endHalf(draft, "night");
}

function targetsOf(stage: NightStage, act: NightPick["act"]): Seat[] {
  return stage.picks.filter((made) => made.act === act).map((made) => made.target);
}
