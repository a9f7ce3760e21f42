// All that a sharp bot has to go on in one decision. Nothing outlives the decision.
import type { Dice } from "../../../engine/dice.ts";
import type { Seat } from "../../../engine/game.ts";
import { at } from "../../../engine/plain.ts";
import type { SeatMove } from "../moves.ts";
import { inPack } from "../roles/index.ts";
import { PLAIN_ROLE, type RoleId, rolesIn } from "../rules.ts";
import { type Beliefs, beliefsOf } from "./beliefs.ts";
import { ownKnowledge } from "./clues.ts";
import { type History, historyOf } from "./history.ts";
import { feignedKnowledge, type Knowledge } from "./knowledge.ts";
import type { BotView } from "./learner.ts";
import { once } from "./once.ts";
import { type SeenNight, seenNightsIn } from "./seen-nights.ts";
import { dangerOf, type Goal, goalOf, isOutsider } from "./traits.ts";

export interface Mind {
  readonly view: BotView;
  readonly you: Seat;
  readonly role: RoleId;
  readonly goal: Goal;
  /** The player with whom it would die (C12). */
  readonly lover: Seat | undefined;
  readonly history: History;
  seenNights(): readonly SeenNight[];
  knowledge(): Knowledge;
  /** What it really believes. */
  beliefs(): Beliefs;
  /** The chance that the town must be rid of a seat: as it believes, or must seem to believe. */
  suspicion(seat: Seat): number;
  /** The same chance for every seat, as it would honestly be if it had seen and known only this. */
  suppose(history: History, knowledge: Knowledge): readonly number[];
  /** Whether a seat is in on this bot's lie: its own, or a partner's. Never true for the town. */
  isOurs(seat: Seat): boolean;
  /** From 0 up to 1, and the same all day, so that a bot does not dither. */
  whim(about: string): number;
  /** A whim for each seat, to choose among equals. */
  leaning(seat: Seat): number;
}

export function mindOf(view: BotView, you: Seat, dice: Dice): Mind {
  const { players } = view;
  const role = at(players, you).role ?? PLAIN_ROLE;
  const goal = goalOf(role);
  const history = historyOf(view);
  const today = `${you}/${history.nights}/${view.phase === "night" ? "night" : "day"}`;
  const seenNights = once(() => seenNightsIn(view));
  const knowledge = once(() => ownKnowledge(view, history, seenNights(), you));
  const beliefs = once(() => beliefsOf(view, history, knowledge(), dice(today)));
  const dangers = ({ mafia, expect }: Beliefs): readonly number[] =>
    rolesIn(view.deck).some(isOutsider) ? players.map((_, seat) => expect(seat, dangerOf)) : mafia;
  const suppose: Mind["suppose"] = (seen, known) =>
    dangers(beliefsOf(view, seen, known, dice(today)));
  const suspicions = once(() =>
    goal === "town" ? dangers(beliefs()) : suppose(history, feignedKnowledge(view, history, you)),
  );
  const leanings = once(() => {
    const lot = dice(`${today}/leanings`);
    return players.map(() => lot.fraction());
  });
  const lover = players.findIndex((player, seat) => player.lover && player.alive && seat !== you);
  return {
    view,
    you,
    role,
    goal,
    lover: at(players, you).lover && lover >= 0 ? lover : undefined,
    history,
    seenNights,
    knowledge,
    beliefs,
    suspicion: (seat) => at(suspicions(), seat),
    suppose,
    isOurs: (seat) =>
      goal === "pack" ? inPack(at(players, seat).role) : goal !== "town" && seat === you,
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
export function bestOf<T>(options: readonly T[], score: (option: T) => number): T | undefined {
  const scores = options.map(score);
  return options[scores.indexOf(Math.max(...scores))];
}
