import type { Seat } from "../../../engine/game.ts";
import { type Draft, openStep, tell } from "../draft.ts";
import type { Nomination } from "../events.ts";
import type { Objection } from "../refusals.ts";
import { NOMINEES } from "../rules.ts";
import { electorsOf, type MafiaState, type StageOf } from "../state.ts";
import { openBallotOnAll, openTrial } from "./ballot.ts";
import { isContest, nomineesWanted, takesFirstThree, totalsOf } from "./count.ts";

type Nominating = StageOf<"nominate">;

function hasNominations(state: MafiaState): boolean {
  return nomineesWanted(state.rules, electorsOf(state).length) !== null;
}

export function openNominations(draft: Draft): void {
  if (hasNominations(draft.state)) {
    openStep(draft, { phase: "nominate", nominations: [] });
    tell(draft, "everyone", { type: "nominations-opened" });
  } else {
    openBallotOnAll(draft);
  }
}

export function objectToNomination(
  { rules, voteless }: MafiaState,
  { nominations }: Nominating,
  { seat, target }: Nomination,
): Objection | null {
  if (nominations.some((made) => made.seat === seat)) return "already-answered";
  if (target === seat) return "not-yourself";
  if (target !== null && voteless.includes(target)) return "spared-already";
  if (rules.nominations === "up-to-three") return null;
  // M9
  if (target === null) return "must-nominate";
  return nominations.some((made) => made.target === target) ? "already-standing" : null;
}

export function nominate(draft: Draft, stage: Nominating, nomination: Nomination): void {
  tell(draft, "everyone", { type: "nominated", ...nomination });
  settleNominations(draft, { ...stage, nominations: [...stage.nominations, nomination] });
}

export function settleNominations(draft: Draft, stage: Nominating): void {
  const { state } = draft;
  state.stage = stage;
  const needed = takesFirstThree(state.rules) ? NOMINEES : state.living.length;
  if (!hasNominations(state)) openBallotOnAll(draft);
  else if (stage.nominations.length >= needed) closeNominations(draft, stage);
}

export function closeNominations(draft: Draft, stage: Nominating): void {
  const { state } = draft;
  const standing = standingOf(stage);
  const candidates = takesFirstThree(state.rules) ? fillByLot(draft, standing) : standing;
  if (!isContest(candidates)) openBallotOnAll(draft);
  else openTrial(draft, { candidates, runoff: false }, false);
}

/**
 * M10: the three most backed, in the order first named. The sort is stable, so the earlier wins.
 */
export function standingOf({ nominations }: Nominating): Seat[] {
  const targets = nominations.flatMap(({ target }) => (target === null ? [] : [target]));
  const named = [...new Set(targets)];
  const ranked = totalsOf(named, targets).sort((a, b) => b.votes - a.votes);
  return named.filter((seat) => ranked.findIndex((total) => total.seat === seat) < NOMINEES);
}

/** M23 */
function fillByLot(draft: Draft, standing: readonly Seat[]): readonly Seat[] {
  if (standing.length === NOMINEES) return standing;
  const { round } = draft.state;
  const others = electorsOf(draft.state).filter((seat) => !standing.includes(seat));
  const drawn = draft
    .dice(`nominees/${round}`)
    .shuffle(others)
    .slice(0, NOMINEES - standing.length);
  for (const target of drawn) tell(draft, "everyone", { type: "nominated", seat: null, target });
  return [...standing, ...drawn];
}
