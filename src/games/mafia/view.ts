import type { Result, Seat, Viewer } from "../../engine/game.ts";
import { at } from "../../engine/plain.ts";
import type { Deck } from "./deck.ts";
import type { Finding } from "./events.ts";
import { watches } from "./ghosts.ts";
import { standingOf } from "./nominations.ts";
import { ROLES } from "./roles/index.ts";
import type { MafiaRules, RoleId, Side } from "./rules.ts";
import { isAlive, isMafia, type MafiaState, type Phase, roleOf } from "./state.ts";
import { talkLeft } from "./talk.ts";

/** Each optional field is there only where this viewer has been told it. */
export interface MafiaPlayer {
  readonly name: string;
  readonly alive: boolean;
  readonly ready?: boolean;
  readonly role?: RoleId;
  readonly side?: Side;
  /** True once the whole room has seen the role, so that a screen may show it openly. */
  readonly shown?: true;
  readonly pick?: Seat;
  /** Whom they have put forward while nominations are open; null for a pass. */
  readonly nominee?: Seat | null;
  readonly voted?: boolean;
  /** Null for a pass. */
  readonly vote?: Seat | null;
  readonly offer?: Seat;
}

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

type PlayerDraft = { -readonly [Field in keyof MafiaPlayer]: MafiaPlayer[Field] };

export function sceneOf(state: MafiaState, viewer: Viewer): MafiaScene {
  const { rules, round, deck, stage } = state;
  const seesAll = stage.phase === "over" || watches(state, viewer);
  const findings = state.findings.filter((found) => seesAll || found.seat === viewer);
  const players = state.names.map(
    (name, seat): PlayerDraft => ({ name, alive: isAlive(state, seat) }),
  );
  addRoles(players, state, viewer, seesAll);
  addFindings(players, findings);
  addStage(players, state, viewer, seesAll);
  return {
    game: "mafia",
    rules,
    phase: stage.phase,
    round,
    deck,
    players,
    candidates: candidatesOf(state),
    findings,
    talkLeft: typeof viewer === "number" ? talkLeft(state, viewer) : 0,
    result: resultOf(state),
    ...(stage.phase === "defence" && { speaker: stage.speaker }),
  };
}

function addRoles(
  players: PlayerDraft[],
  state: MafiaState,
  viewer: Viewer,
  seesAll: boolean,
): void {
  const knowsMafia = typeof viewer === "number" && isMafia(state, viewer);
  players.forEach((player, seat) => {
    const isShown = state.stage.phase === "over" || state.shown.includes(seat);
    if (!(isShown || seesAll || seat === viewer || (knowsMafia && isMafia(state, seat)))) return;
    player.role = roleOf(state, seat);
    player.side = ROLES[player.role].side;
    if (isShown) player.shown = true;
  });
}

function addFindings(players: PlayerDraft[], findings: readonly Finding[]): void {
  for (const { target, side, role } of findings) {
    const player = at(players, target);
    player.side = side;
    if (role) player.role = role;
  }
}

function addStage(
  players: PlayerDraft[],
  state: MafiaState,
  viewer: Viewer,
  seesAll: boolean,
): void {
  const { stage, rules } = state;
  switch (stage.phase) {
    case "deal":
    case "discuss":
      players.forEach((player, seat) => {
        player.ready = stage.ready.includes(seat);
      });
      break;
    case "night": {
      // M6, M18: a blind ghost learns nothing more, even from old partners.
      const seesKills =
        typeof viewer === "number" && isMafia(state, viewer) && isAlive(state, viewer);
      for (const { seat, act, target } of stage.picks) {
        const isSeen = seesAll || seat === viewer || (seesKills && act === "kill");
        if (isSeen) at(players, seat).pick ??= target;
      }
      break;
    }
    case "nominate":
      for (const { seat, target } of stage.nominations) {
        if (seat !== null) at(players, seat).nominee = target;
      }
      break;
    case "vote":
      for (const player of players) player.voted = false;
      for (const { seat, target } of stage.votes) {
        const player = at(players, seat);
        player.voted = true;
        if (rules.ballot === "open" || seat === viewer) player.vote = target;
      }
      break;
    case "showdown":
      for (const { seat, target } of stage.offers) at(players, seat).offer = target;
      break;
  }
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
