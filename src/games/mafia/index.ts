import type { Bot, BotLevel, Game } from "../../engine/game.ts";
import { apply } from "./apply.ts";
import { randomBot } from "./bots/random.ts";
import { sharpBot } from "./bots/sharp.ts";
import { deal } from "./deal.ts";
import { deckFor } from "./deck.ts";
import { beatOf, botWaitMs, channelsOf, clocksOf, stepOf } from "./hosting.ts";
import { legalMoves, standsStill } from "./legal.ts";
import { parseMove } from "./moves.ts";
import type { MafiaParts } from "./parts.ts";
import { phasesUnder, TIMED_PHASES } from "./phases.ts";
import { presets } from "./presets.ts";
import { defaults } from "./rules.ts";
import { switches } from "./switches.ts";
import { resultOf, sceneOf } from "./view.ts";

export const bots: Readonly<Record<BotLevel, Bot<MafiaParts>>> = {
  random: randomBot,
  sharp: sharpBot,
};

export const mafia: Game<MafiaParts> = {
  id: "mafia",
  revision: 1,
  presets,
  defaults,
  switches,
  sides: ["town", "mafia"],
  timedPhases: TIMED_PHASES,
  phasesUnder,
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
