import type { Bot, BotLevel, Game } from "../../engine/game.ts";
import { apply } from "./apply.ts";
import { botWaitMs } from "./bot-waits.ts";
import { randomBot } from "./bots/random.ts";
import { sharpBot } from "./bots/sharp.ts";
import { deal, dealWith } from "./deal.ts";
import { deckFor } from "./deck.ts";
import { sideAtEnd } from "./ending.ts";
import { beatOf, channelsOf, clocksOf, stepOf } from "./hosting.ts";
import { legalMoves } from "./legal.ts";
import { parseMove } from "./moves.ts";
import type { MafiaParts } from "./parts.ts";
import { phasesUnder, TIMED_PHASES } from "./phases.ts";
import { presets } from "./presets.ts";
import { defaults } from "./rules.ts";
import { sparing } from "./sparing.ts";
import { switches } from "./switches.ts";
import { privyTo, standsStill } from "./update-hints.ts";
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
  dealWith,
  parseMove,
  moves: legalMoves,
  standsStill,
  privyTo,
  apply,
  scene: sceneOf,
  step: stepOf,
  result: resultOf,
  sideAtEnd,
  clocks: clocksOf,
  beat: beatOf,
  channels: channelsOf,
  bot: (level, view, dice) => bots[level](view, dice),
  botWaitMs,
  sparing,
};
