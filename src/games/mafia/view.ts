import type { Result, Seat, Viewer } from "../../engine/game.ts";
import { standingOf } from "./day/nominations.ts";
import { talkLeft } from "./day/talk.ts";
import type { Deck } from "./deck.ts";
import type { Finding } from "./events.ts";
import { watches } from "./ghosts.ts";
import { type MafiaPlayer, playersFor } from "./players.ts";
import { ROLES } from "./roles/index.ts";
import type { MafiaRules, Phase, Side } from "./rules.ts";
import type { MafiaState } from "./state.ts";

export interface MafiaScene {
  readonly game: "mafia";
  readonly rules: MafiaRules;
  readonly phase: Phase;
  readonly round: number;
  readonly deck: Deck;
  readonly players: readonly MafiaPlayer[];
  readonly candidates: readonly Seat[];
  readonly speaker?: Seat;
  /** The viewer's own findings, or everyone's for a viewer who sees all. */
  readonly findings: readonly Finding[];
  /** How many more claims and reports the viewer may make now. */
  readonly talkLeft: number;
  readonly result: (Result & { readonly side: Side }) | null;
}

export function sceneOf(state: MafiaState, viewer: Viewer): MafiaScene {
  const { rules, round, deck, stage } = state;
  const seesAll = stage.phase === "over" || watches(state, viewer);
  const findings = state.findings.filter((found) => seesAll || found.seat === viewer);
  return {
    game: "mafia",
    rules,
    phase: stage.phase,
    round,
    deck,
    players: playersFor(state, viewer, seesAll, findings),
    candidates: candidatesOf(state),
    findings,
    talkLeft: typeof viewer === "number" ? talkLeft(state, viewer) : 0,
    result: resultOf(state),
    ...(stage.phase === "defence" && { speaker: stage.speaker }),
  };
}

function candidatesOf({ stage }: MafiaState): readonly Seat[] {
  if (stage.phase === "nominate") return standingOf(stage);
  return stage.phase === "defence" || stage.phase === "vote" ? stage.candidates : [];
}

/** M22 */
export function resultOf({ stage, roles }: MafiaState): MafiaScene["result"] {
  if (stage.phase !== "over") return null;
  const winners = roles.flatMap((role, seat) => (ROLES[role].side === stage.side ? [seat] : []));
  return { side: stage.side, winners };
}
