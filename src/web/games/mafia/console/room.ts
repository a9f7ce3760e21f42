// What the console asks of its room.
import type { Connection } from "../../../../client/connection.ts";
import { isSame } from "../../../../engine/plain.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { resolveRules } from "../../../../games/rules.ts";
import { nextPlayers } from "../../../session/room.ts";
import { type Journal, keepJournal } from "./journal.ts";
import type { Choice } from "./script/cue.ts";
import type { CardTable } from "./script/guess.ts";

/** The moves name their step, so a tap that comes too late cannot land in the next. */
export function playChoice(
  connection: Connection,
  { step }: MafiaView,
  { moves = [] }: Choice,
): Promise<void> {
  return connection.playAll(moves.map((move) => ({ ...move, step })));
}

export async function dealRealCards(connection: Connection, firstOut: boolean): Promise<void> {
  const { name } = connection.me;
  // Whoever is out first takes this device, so its owner plays like anyone with no phone.
  if (firstOut && name !== null) {
    await connection.setName(null);
    await connection.addPlayer(name);
  }
  const { code, room } = connection;
  const players = nextPlayers(connection).map(({ id }) => id);
  const cards = { players, rules: room.rules, firstOut, started: false };
  keepJournal({ code, match: room.matches + 1, cards, notes: {} });
}

/** The table that has real cards in its hands, if there is one and it is still as it was dealt. */
export function cardTableOf({ room }: Connection, { cards }: Journal): CardTable | null {
  const { rules, members } = room;
  if (rules.game !== "mafia" || !cards || !playTheSame(cards.rules, rules)) return null;
  const players = cards.players.flatMap((id) => members.find((it) => it.id === id)?.name ?? []);
  return players.length === cards.players.length ? { rules, players } : null;
}

/** Rules that an earlier release stored lack the switches that have been added since. */
function playTheSame(stored: object, present: object): boolean {
  try {
    return isSame(resolveRules(stored).rules, resolveRules(present).rules);
  } catch {
    return false;
  }
}

export function startFromCards(
  connection: Connection,
  journal: Journal,
  { deal, moves }: Choice,
): Promise<void> {
  const { cards } = journal;
  keepJournal({ ...journal, cards: cards && { ...cards, started: true } });
  return connection.start({ deal, moves, players: cards?.players });
}

/** Taking back the night in which real cards were learnt takes back the deal as well. */
export async function undoMove(connection: Connection, journal: Journal): Promise<void> {
  const { cards, match } = journal;
  await connection.undo();
  if (!cards || connection.view?.phase !== "deal") return;
  await connection.abandon();
  keepJournal({ ...journal, match: match + 1, cards: { ...cards, started: false } });
}
