// The players as a viewer knows them: what is public, and on top of that what they were told.

import type { Seat, Viewer } from "../../engine/game.ts";
import { amend, at, isSame } from "../../engine/plain.ts";
import type { Finding } from "./events.ts";
import { isJoint } from "./night/picks.ts";
import { ROLES } from "./roles/index.ts";
import type { RoleId, Side } from "./rules.ts";
import { isAlive, isMafia, type MafiaState, roleOf } from "./state.ts";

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

export function playersFor(
  state: MafiaState,
  viewer: Viewer,
  seesAll: boolean,
  findings: readonly Finding[],
): MafiaPlayer[] {
  const { stage } = state;
  const { faceDown, faceUp } = facesOf(state);
  const knowsMafia = typeof viewer === "number" && isMafia(state, viewer);
  const players = faceDown.map((player, seat) => {
    const isKnown = seesAll || seat === viewer || (knowsMafia && isMafia(state, seat));
    return isKnown ? at(faceUp, seat) : player;
  });
  const learn = (seat: Seat, facts: Partial<MafiaPlayer>): void => {
    players[seat] = amend(at(players, seat), facts);
  };
  for (const { target, side, role } of findings) learn(target, role ? { role, side } : { side });
  if (stage.phase === "night") {
    // M6, M18: a blind ghost learns nothing more, even from old partners.
    const seesKills = knowsMafia && isAlive(state, viewer);
    for (const pick of stage.picks) {
      const { seat, target } = pick;
      const isSeen = seesAll || seat === viewer || (seesKills && isJoint(state, pick));
      // M5: a final pick stays their pick, whatever follows it.
      if (isSeen && at(players, seat).pick === undefined) learn(seat, { pick: target });
    }
  } else if (stage.phase === "vote" && state.rules.ballot === "secret") {
    const own = stage.votes.find((vote) => vote.seat === viewer);
    if (own) learn(own.seat, { vote: own.target });
  }
  return players;
}

function cardOf(state: MafiaState, seat: Seat): Pick<MafiaPlayer, "role" | "side"> {
  const role = roleOf(state, seat);
  return { role, side: ROLES[role].side };
}

interface Faces {
  readonly state: MafiaState;
  /** Each player as the whole room knows them. */
  readonly faceDown: readonly MafiaPlayer[];
  /** The same, for those who also know their card. */
  readonly faceUp: readonly MafiaPlayer[];
}

/**
 * By match. It changes no answer: it only spares building and comparing a player for each viewer.
 */
const latest = new WeakMap<object, Faces>();

function facesOf(state: MafiaState): Faces {
  const last = latest.get(state.names);
  if (last?.state === state) return last;
  const known = last?.state.roles === state.roles ? last : undefined;
  const faceDown = state.names.map((name, seat) => {
    const player = publicPlayer(state, seat, name);
    const before = known?.faceDown[seat];
    return before && isSame(before, player) ? before : player;
  });
  const faceUp = faceDown.map((player, seat) =>
    known?.faceDown[seat] === player ? at(known.faceUp, seat) : amend(player, cardOf(state, seat)),
  );
  const faces = { state, faceDown, faceUp };
  latest.set(state.names, faces);
  return faces;
}

function publicPlayer(state: MafiaState, seat: Seat, name: string): MafiaPlayer {
  const { stage } = state;
  const player: { -readonly [Field in keyof MafiaPlayer]: MafiaPlayer[Field] } = {
    name,
    alive: isAlive(state, seat),
  };
  if (stage.phase === "over" || state.shown.includes(seat)) {
    Object.assign(player, cardOf(state, seat), { shown: true });
  }
  const isTheirs = (made: { seat: Seat | null }): boolean => made.seat === seat;
  switch (stage.phase) {
    case "deal":
    case "discuss":
      player.ready = stage.ready.includes(seat);
      break;
    case "nominate": {
      const nomination = stage.nominations.find(isTheirs);
      if (nomination) player.nominee = nomination.target;
      break;
    }
    case "vote": {
      const vote = stage.votes.find(isTheirs);
      player.voted = vote !== undefined;
      if (vote && state.rules.ballot === "open") player.vote = vote.target;
      break;
    }
    case "showdown": {
      const offer = stage.offers.find(isTheirs);
      if (offer) player.offer = offer.target;
      break;
    }
  }
  return player;
}
