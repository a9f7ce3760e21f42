import type { Game } from "../../engine/game.ts";
import { apply } from "./apply.ts";
import { bots } from "./bots/index.ts";
import { deal } from "./deal.ts";
import { deckFor } from "./deck.ts";
import { beatOf, botWaitMs, channelsOf, clocksOf, stepOf } from "./hosting.ts";
import { legalMoves, standsStill } from "./legal.ts";
import { parseMove } from "./moves.ts";
import type { MafiaParts } from "./parts.ts";
import { classic, presets } from "./presets.ts";
import { switches } from "./rules.ts";
import { resultOf, sceneOf } from "./view.ts";

export const mafia: Game<MafiaParts> = {
  id: "mafia",
  revision: 1,
  presets,
  defaults: classic,
  switches,
  sides: ["town", "mafia"],
  timedPhases: ["night", "discuss", "nominate", "defence", "vote", "showdown"],
  narratable: true,
  deck: deckFor,
  setup: deal,
  parseMove,
  moves: legalMoves,
  standsStill,
  apply,
  scene: sceneOf,
  step: stepOf,
  result: resultOf,
  clocks: clocksOf,
  beat: beatOf,
  channels: channelsOf,
  bot: (level, view, dice) => bots[level](view, dice),
  botWaitMs,
};
