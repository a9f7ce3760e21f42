import type { Game, Seat } from "../../engine/game.ts";
import { apply } from "./apply.ts";
import { dealWith, returnLeg } from "./arranged.ts";
import { randomMove } from "./bots/random.ts";
import { sharpMove } from "./bots/sharp.ts";
import { CARDS, copiesOf } from "./cards.ts";
import { beatOf, channelsOf, clocksOf } from "./hosting.ts";
import { movesAt } from "./moves.ts";
import { parseMove } from "./parse.ts";
import { defaults, type ReversalRules, switches } from "./rules.ts";
import { SIDES, type State, tableOf } from "./table.ts";
import { checkSize, resultOf, setup } from "./tournament.ts";
import type { ReversalParts, SeatMove } from "./types.ts";
import { sceneOf, stepOf } from "./view.ts";

export const reversal: Game<ReversalParts> = {
  id: "reversal",
  revision: 1,
  presets: { reversal: defaults },
  defaults,
  switches,
  sides: SIDES,
  timedPhases: ["play"],
  narratable: false,
  deck,
  setup,
  dealWith,
  returnLeg,
  parseMove,
  moves,
  apply,
  scene: sceneOf,
  step: stepOf,
  result: resultOf,
  clocks: clocksOf,
  beat: beatOf,
  channels: channelsOf,
  bot: (level, view, dice) => (level === "sharp" ? sharpMove : randomMove)(view, dice),
  botWaitMs: () => 0,
};

/** Each table has one of these. */
function deck(_rules: ReversalRules, players: number): Record<string, number> {
  checkSize(players);
  return Object.fromEntries(CARDS.map((card) => [card, copiesOf(card)]));
}

function moves(state: State, seat: Seat): SeatMove[] {
  const table = tableOf(state, seat);
  return table.wait?.seat === seat ? movesAt(table, state.rules) : [];
}
