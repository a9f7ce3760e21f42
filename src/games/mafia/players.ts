// The players as a viewer knows them: what is public, and on top of that what they were told.

import type { Seat } from "../../engine/game.ts";
import { amend, at, isSame } from "../../engine/plain.ts";
import { isOpenBallot } from "./day/count.ts";
import type { NightPick } from "./events.ts";
import { watchOf } from "./night/picks.ts";
import { ROLES } from "./roles/index.ts";
import type { RoleId, Side } from "./rules.ts";
import { isAlive, type MafiaState, roleOf } from "./state.ts";

/** Each optional field is there only where this viewer has been told it. */
export interface MafiaPlayer {
  readonly name: string;
  readonly alive: boolean;
  readonly ready?: boolean;
  readonly role?: RoleId;
  readonly side?: Side;
  /** True once the whole room has seen the role, so that a screen may show it openly. */
  readonly shown?: true;
  readonly lover?: true;
  readonly charmed?: true;
  readonly voteless?: true;
  /** Whom they have picked in the open watch; null for a pass. */
  readonly pick?: Seat | null;
  /** Whether they stand for captain, once they have said. */
  readonly stands?: boolean;
  /** Whom they have put forward while nominations are open; null for a pass. */
  readonly nominee?: Seat | null;
  readonly voted?: boolean;
  /** Null for a pass. */
  readonly vote?: Seat | null;
  readonly offer?: Seat;
}

/** `picks` are those of tonight that this viewer may see. */
export function playersFor(
  state: MafiaState,
  viewer: Seat | null,
  seesAll: boolean,
  picks: readonly NightPick[],
): MafiaPlayer[] {
  const { stage, lovers } = state;
  const { faceDown, faceUp } = facesOf(state);
  const players = [...(seesAll ? faceUp : faceDown)];
  const learn = (seat: Seat, facts: Partial<MafiaPlayer>): void => {
    players[seat] = amend(at(players, seat), facts);
  };
  if (seesAll) {
    for (const seat of state.charmed) learn(seat, { charmed: true });
  } else if (viewer !== null) {
    players[viewer] = at(faceUp, viewer);
    for (const [seat, known] of at(state.known, viewer)) {
      // A card that the viewer can see says more than what they were once told (C11).
      const card = at(players, seat).role === undefined ? null : cardOf(state, seat);
      if (!known.charmed && known.role === state.roles[seat]) players[seat] = at(faceUp, seat);
      else learn(seat, { ...known, ...card });
    }
  }
  if (lovers && (seesAll || viewer === lovers.by || lovers.seats.some((seat) => seat === viewer))) {
    for (const seat of lovers.seats) learn(seat, { lover: true });
  }
  for (const pick of picks) {
    // M5: a final pick stays their pick, whatever follows it.
    const isNew = watchOf(pick) === state.watch && at(players, pick.seat).pick === undefined;
    if (isNew) learn(pick.seat, { pick: pick.target });
  }
  if ("votes" in stage && !isOpenBallot(state.rules)) {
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
 * Two are kept, since a server may ask for each viewer's scene both before a move and after it.
 */
const latest = new WeakMap<object, { last?: Faces; beforeLast?: Faces | undefined }>();

function facesOf(state: MafiaState): Faces {
  const { last, beforeLast } = latest.get(state.names) ?? {};
  if (last?.state === state) return last;
  if (beforeLast?.state === state) return beforeLast;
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
  latest.set(state.names, { last: faces, beforeLast: last });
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
  if (state.voteless.includes(seat)) player.voteless = true;
  if (state.lovers?.grieved === seat) player.lover = true;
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
    case "stand":
      if (stage.answered.includes(seat)) player.stands = stage.stood.includes(seat);
      break;
    case "elect":
    case "vote": {
      const vote = stage.votes.find(isTheirs);
      player.voted = vote !== undefined;
      if (vote && isOpenBallot(state.rules)) player.vote = vote.target;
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
