// Lays the room's table for one person's game, and puts it back.

import type { Connection } from "../../client/index.ts";
import { isObject, isSame, range } from "../../engine/plain.ts";
import type { Rules } from "../../games/index.ts";
import { playersToLearn } from "../../games/mafia/lesson.ts";
import { resolveRules } from "../../games/rules.ts";
import { objectionTo } from "../../games/sizes.ts";
import { botNaming, briefWithBots } from "../session/bots.ts";
import { nextPlayers } from "../session/room.ts";
import { isText, stored } from "../ui/stored.ts";

export interface Table<R extends Rules = Rules> {
  readonly rules: R;
  readonly players: number;
}

/** The rules that were last laid over a room's own table, so that added roles do not pile up. */
interface Laid {
  readonly code: string;
  readonly rules: unknown;
  readonly over: Table;
}

const laid = stored(
  "alone-table",
  1,
  (value): value is Laid => isObject(value) && isText(value.code) && isPlayable(value.over),
);

function isPlayable(table: unknown): boolean {
  if (!isObject(table) || typeof table.players !== "number") return false;
  // Rules that do not resolve throw, which `stored` takes for nothing saved.
  const { game, rules } = resolveRules(table.rules);
  return isSame(rules, table.rules) && !objectionTo(game, rules, table.players);
}

function tableUnder({ code, room }: Connection): Table | null {
  const last = laid.get();
  return last?.code === code && isSame(last.rules, room.rules) ? last.over : null;
}

/** The table as the player chose it, before any role was added to it. */
export function tonightsTable(connection: Connection): Table {
  const { rules, table } = connection.room;
  return tableUnder(connection) ?? { rules, players: table.players };
}

export async function layTable(connection: Connection, table: Table, over: Table): Promise<void> {
  // Bots come before the rules that need them, and go after, so that there is always a deck.
  await addBots(connection, table.players);
  if (!isSame(table.rules, connection.room.rules)) await connection.setRules(table.rules);
  if (isSame(table, over)) laid.clear();
  else laid.set({ code: connection.code, rules: connection.room.rules, over });
  const bots = nextPlayers(connection).filter(({ bot }) => bot);
  const spare = Math.min(connection.room.table.players - table.players, bots.length);
  await Promise.all(bots.slice(bots.length - spare).map(({ id }) => connection.kick(id)));
}

let isPuttingBack = false;

/** Takes away whatever was added for a game alone, so that friends who join are not dealt it. */
export async function putTableBack(connection: Connection): Promise<void> {
  // The lobby asks, and so may the briefing that follows it at once.
  if (isPuttingBack) return;
  isPuttingBack = true;
  try {
    const own = tableUnder(connection);
    if (own) await layTable(connection, own, own);
  } finally {
    isPuttingBack = false;
  }
}

/** Fills a new room with enough bots for a game of a few days, and opens the choice of a role. */
export async function seatLearner(connection: Connection): Promise<void> {
  const { rules } = connection.room;
  if (rules.game === "mafia") await addBots(connection, playersToLearn(rules) ?? 0);
  await briefWithBots(connection);
}

async function addBots(connection: Connection, players: number): Promise<void> {
  const level = nextPlayers(connection).at(-1)?.bot;
  const missing = Math.max(0, players - connection.room.table.players);
  const bot = { ...botNaming(), ...(level && { level }) };
  await Promise.all(range(missing).map(() => connection.addBot(bot)));
}
