// What the console asks of its room.
import type { Connection } from "../../../../client/connection.ts";
import { isSame } from "../../../../engine/plain.ts";
import { closingMoves } from "../../../../games/mafia/night/preview.ts";
import type { MafiaView } from "../../../../games/mafia/parts.ts";
import { resolveRules } from "../../../../games/rules.ts";
import type { MemberId } from "../../../../rooms/room.ts";
import { nextPlayers } from "../../../session/room.ts";
import { type Journal, keepJournal } from "./journal.ts";
import type { Choice } from "./script/cue.ts";
import type { CardTable } from "./script/guess.ts";
import { progressOnConsole } from "./script/progress.ts";
import type { Prompter } from "./script/prompter.ts";

/** The moves name their step, so a tap that comes too late cannot land in the next. */
export function playChoice(
  connection: Connection,
  { step }: MafiaView,
  { moves = [] }: Pick<Choice, "moves">,
): Promise<void> {
  return connection.playAll(moves.map((move) => ({ ...move, step })));
}

/** It changes nothing in the room, so there is nothing to put back if the cards are put away. */
export async function dealRealCards(connection: Connection, firstOut: boolean): Promise<void> {
  const { code, room, me } = connection;
  const players = nextPlayers(connection).map(({ id }) => id);
  const owner = firstOut ? (me.name ?? undefined) : undefined;
  const cards = { players, rules: room.rules, firstOut, owner, started: false };
  keepJournal({ code, match: room.matches + 1, cards, notes: {} });
}

function standInFor(connection: Connection, owner: string | undefined): MemberId | undefined {
  return nextPlayers(connection).find(({ name, hasDevice }) => name === owner && !hasDevice)?.id;
}

/** Whoever is out first takes this device, so its owner plays like anyone with no phone. */
async function dealIn(connection: Connection, owner: string | undefined): Promise<MemberId[]> {
  if (owner === undefined) return [];
  if (connection.me.name !== null) await connection.setName(null);
  if (standInFor(connection, owner) === undefined) await connection.addPlayer(owner);
  const id = standInFor(connection, owner);
  return id === undefined ? [] : [id];
}

/** Back to the lobby. An owner who was dealt in, for a start since undone, gets their name back. */
export async function putCardsAway(connection: Connection, journal: Journal): Promise<void> {
  const owner = journal.cards?.owner;
  const standIn = standInFor(connection, owner);
  keepJournal({ ...journal, cards: null });
  if (owner === undefined || connection.me.name !== null) return;
  if (standIn !== undefined) await connection.kick(standIn);
  await connection.setName(owner);
}

/** The table that has real cards in its hands, if there is one and it is still as it was dealt. */
export function cardTableOf({ room }: Connection, { cards }: Journal): CardTable | null {
  const { rules, members } = room;
  if (rules.game !== "mafia" || !cards || !playTheSame(cards.rules, rules)) return null;
  const players = cards.players.flatMap((id) => members.find((it) => it.id === id)?.name ?? []);
  if (players.length !== cards.players.length) return null;
  return { rules, players: cards.owner === undefined ? players : [...players, cards.owner] };
}

/** Rules that an earlier release stored lack the switches that have been added since. */
function playTheSame(stored: object, present: object): boolean {
  try {
    return isSame(resolveRules(stored).rules, resolveRules(present).rules);
  } catch {
    return false;
  }
}

export async function startFromCards(
  connection: Connection,
  journal: Journal,
  { deal, moves }: Choice,
): Promise<void> {
  const { cards } = journal;
  if (!cards) return;
  const players = [...cards.players, ...(await dealIn(connection, cards.owner))];
  keepJournal({ ...journal, cards: { ...cards, started: true } });
  await connection.start({ deal, moves, players });
}

/** Before the narrating changes hands, or the picks that the console holds would be asked again. */
export async function sendHeldPicks(
  connection: Connection,
  prompter: Prompter,
  view: MafiaView,
): Promise<void> {
  const picks = view.phase === "night" ? progressOnConsole(prompter, view).picks : [];
  const moves = picks.length > 0 ? closingMoves(view, picks) : [];
  const made = moves.filter(({ type }) => type !== "advance");
  if (made.length > 0) await playChoice(connection, view, { moves: made });
}

/** Taking back the night in which real cards were learnt takes back the deal as well. */
export async function undoMove(connection: Connection, journal: Journal): Promise<void> {
  const { cards, match } = journal;
  await connection.undo();
  if (!cards || connection.view?.phase !== "deal") return;
  await connection.abandon();
  keepJournal({ ...journal, match: match + 1, cards: { ...cards, started: false } });
}
