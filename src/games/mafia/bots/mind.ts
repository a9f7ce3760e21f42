// All that a sharp bot has to go on in one decision. Nothing outlives the decision.
import type { Dice } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import type { MafiaView } from "../parts.ts";
import type { RoleId } from "../rules.ts";
import { type Beliefs, beliefsOf } from "./beliefs.ts";
import { type History, historyOf } from "./history.ts";
import { feignedKnowledge, ownKnowledge } from "./knowledge.ts";

export interface Mind {
  readonly view: MafiaView;
  readonly you: Seat;
  readonly role: RoleId;
  readonly history: History;
  /** What it really believes. */
  beliefs(): Beliefs;
  /** The chance that a seat is mafia: as the town see it, or as a mafia must seem to see it. */
  suspicion(seat: Seat): number;
  /** Whether this is a mafia's own seat or a partner's. Never true for the town. */
  isOurs(seat: Seat): boolean;
  /** From 0 up to 1, and the same all day, so that a bot does not dither. */
  whim(about: string): number;
  /** A whim for each seat, to choose among equals. */
  leaning(seat: Seat): number;
}

export function mindOf(view: MafiaView, you: Seat, dice: Dice): Mind {
  const role = at(view.players, you).role ?? "townsperson";
  const history = historyOf(view);
  const today = `${you}/${history.nights}/${view.phase === "night" ? "night" : "day"}`;
  const beliefs = once(() => beliefsOf(view, history, ownKnowledge(view, history), dice(today)));
  const feigned = once(() =>
    beliefsOf(view, history, feignedKnowledge(view, history, you), dice(today)),
  );
  const leanings = once(() => {
    const lot = dice(`${today}/leanings`);
    return view.players.map(() => lot.fraction());
  });
  return {
    view,
    you,
    role,
    history,
    beliefs,
    suspicion: (seat) => at((role === "mafia" ? feigned() : beliefs()).mafia, seat),
    isOurs: (seat) => role === "mafia" && at(view.players, seat).role === "mafia",
    whim: (about) => dice(`${today}/${about}`).fraction(),
    leaning: (seat) => at(leanings(), seat),
  };
}

/** The seats at which the listed moves of this type are aimed. */
export function targetsOf({ view }: Mind, type: SeatMove["type"]): Seat[] {
  return view.moves.flatMap((move) =>
    move.type === type && "target" in move && move.target !== null ? [move.target] : [],
  );
}

export function mayMake({ view }: Mind, type: SeatMove["type"]): boolean {
  return view.moves.some((move) => move.type === type);
}

/** The first of the highest scoring, or undefined if there are none. */
export function bestOf(seats: readonly Seat[], score: (seat: Seat) => number): Seat | undefined {
  const scores = seats.map(score);
  return seats[scores.indexOf(Math.max(...scores))];
}

function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
