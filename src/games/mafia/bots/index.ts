import type { Bot, BotLevel } from "../../../engine/game.ts";
import type { MafiaParts } from "../parts.ts";
import { randomBot } from "./random.ts";
import { sharpBot } from "./sharp.ts";

export const bots: Readonly<Record<BotLevel, Bot<MafiaParts>>> = {
  random: randomBot,
  sharp: sharpBot,
};
